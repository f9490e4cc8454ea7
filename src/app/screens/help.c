#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"

static const Rect picture = {100, 170, 520, 380};

struct Screen {
    const Game *game;
    int page; /* the game's own pages, then its controls, then the arcade's */
};

static void draw_bindings(App *app, int page) {
    const ActionPage actions = action_page(page);
    const int columns = actions.count > 8 ? 2 : 1;
    const int rows = (actions.count + columns - 1) / columns;
    const float pitch = min_float(54, (picture.h - 24) / (float)rows);
    const float width = picture.w / (float)columns;
    draw_rect(app->canvas, picture, COLOR_DUSK);
    for (int i = 0; i < actions.count; i++) {
        const int column = i / rows;
        const Vec2 left = vec(picture.x + (float)column * width + (columns == 1 ? 70 : 18),
                              rect_centre(picture).y + ((float)(i % rows) - (float)(rows - 1) / 2) * pitch);
        const float right = picture.x + (float)(column + 1) * width - (columns == 1 ? 70 : 18);
        const char *key = app->key_labels[page].list[i];
        draw_key_cap(app->canvas, vec(right - key_cap_width(key), left.y), key, 0);
        const char *label = tr(action_in_row(page, i).label);
        const TextStyle style = {.size = columns == 1 ? 22 : 17};
        const float room = right - left.x - key_cap_width(key) - 8;
        if (text_width(label, style.size) <= room) {
            draw_text(app->canvas, left, label, style);
        } else {
            draw_paragraph(app->canvas, rect(left.x, left.y - 21, room, 42), label, style);
        }
    }
}

static void help_frame(Screen *screen, App *app, Ui *ui) {
    static const HelpPage shared_pages[] = {
        {N_("Controls"), .text = N_("These are your controls for this game. Each action can have two keys, a mouse "
                                    "button and two gamepad controls. Change them under Settings, Controls.")},
        {N_("In every game"), .text = N_("Leave whenever you like: the game saves itself, and Continue brings it back, "
                                         "paused.\nHold Rewind to run time backwards. Such runs are ranked apart.\nThe "
                                         "boss key turns the window into a document; press it again to come back.")},
    };
    const View *view = screen->game->view;
    Canvas *canvas = app->canvas;
    page_begin(app, &media_art_icon_help, tr("Help"), screen->game);
    ui_pager(ui, rect(950, PAGE_FOOTER_Y, 240, PAGE_FOOTER_HEIGHT), &screen->page,
             view->help.page_count + COUNT_OF(shared_pages));
    const int shared = screen->page - view->help.page_count;
    const HelpPage *page = shared < 0 ? &view->help.pages[screen->page] : &shared_pages[shared];
    if (page->illustrate) {
        canvas_inset_pass(canvas, WHOLE_SCREEN, picture);
        page->illustrate(canvas, picture, app->seconds);
        canvas_next_pass(canvas);
        app_animate(app);
    } else {
        draw_bindings(app, shared == 0 ? game_index(screen->game) : ARCADE_PAGE);
    }
    draw_rounded_frame(canvas, rect_grow(picture, 7), 22, 9, COLOR_INK);
    draw_text(canvas, vec(664, 184), tr(page->title), (TextStyle){32, COLOR_YELLOW, .max_width = 520});
    draw_paragraph(canvas, rect(664, 222, 520, 350), tr(page->text), (TextStyle){.size = 22});
    page_end(app, ui);
}

void open_help(App *app, const Game *game) {
    static const ScreenKind kind = {"help", sizeof(Screen), .frame = help_frame};
    screens_push(app, &kind, game)->game = game;
}
