#include "app/screens/parts.h"
#include "app/screens/screens.h"

static const float column_width = 520, column_gap = 44, picture_height = 380, text_height = 350;

struct Screen {
    const Game *game;
    int page; /* the game's own pages, then its controls, then the arcade's */
};

static void draw_bindings(App *app, int page, Rect picture) {
    const ActionPage actions = action_page(page);
    int listed[MAX_ROWS];
    int count = 0;
    for (int i = 0; i < actions.halves * actions.action_count; i++) {
        if (row_of_action(actions, i) >= 0 && *app->key_labels[page].list[i]) {
            listed[count++] = i;
        }
    }
    const int columns = count > 8 ? 2 : 1;
    const int rows = max_int((count + columns - 1) / columns, 1);
    const float pitch = min_float(54, (picture.h - 24) / (float)rows);
    const Rect table = anchored(picture, AT_CENTRE, picture.w, pitch * (float)rows);
    draw_rect(app->canvas, picture, COLOR_DUSK);
    for (int i = 0; i < count; i++) {
        const Rect column = column_of(table, i / rows, columns, 0);
        Rect row = rect_inset(row_of(column, i % rows, rows, 0), columns == 1 ? 70 : 18, 0);
        const char *key = app->key_labels[page].list[listed[i]];
        draw_key_cap(app->canvas, point_of(cut_right(&row, key_cap_width(key), 8), AT_LEFT), key, 0);
        const char *label = tr(action_in_row(page, row_of_action(actions, listed[i])).label);
        const TextStyle style = {.size = columns == 1 ? 22 : 17};
        if (text_width(label, style.size) <= row.w) {
            draw_label(app->canvas, row, label, style);
        } else {
            draw_paragraph(app->canvas, anchored(row, AT_LEFT, row.w, 42), label, style);
        }
    }
}

/* What a finger has of the arcade's controls. */
static void draw_arcade_buttons(Canvas *canvas, Rect picture) {
    const Asset *const icons[] = {&media_art_icon_pause, &media_art_icon_rewind};
    const char *const names[] = {tr("Pause"), tr("Rewind")};
    draw_rect(canvas, picture, COLOR_DUSK);
    for (int i = 0; i < COUNT_OF(icons); i++) {
        Rect cell = column_of(rect_inset(picture, 70, 110), i, COUNT_OF(icons), 0);
        draw_label(canvas, cut_bottom(&cell, 40, 0), names[i], (TextStyle){24, .align = ALIGN_CENTRE});
        draw_circle(canvas, rect_centre(cell), 48, COLOR_INK);
        draw_sprite(canvas, icons[i], rect_centre(cell), (SpriteStyle){.size = 1.25f, .tint = COLOR_CREAM});
    }
}

static void help_frame(Screen *screen, App *app, Ui *ui) {
    static const HelpPage shared_pages[] = {
        {N_("Controls"),
         .text = N_("These are your controls for this game. Each action can have two keys, a mouse "
                    "button and two gamepad controls. Change them under Settings, Controls."),
         .finger_text = N_("These are your touch controls for this game. A drag, a swipe or a tap can begin anywhere, "
                           "so your hand need not hide the action. A letter stands for one of the round buttons.")},
        {N_("In every game"),
         .text = N_("Leave whenever you like: the game saves itself, and Continue brings it back, "
                    "paused.\nHold Rewind to run time backwards. Such runs are ranked apart.\nThe "
                    "boss key turns the window into a document; press it again to come back."),
         .finger_text =
             N_("Leave whenever you like: the game saves itself, and Continue brings it back, paused.\nHold Rewind to "
                "run time backwards. Such runs are ranked apart.\nTouch the top right corner to pause.")},
    };
    const View *view = screen->game->view;
    Canvas *canvas = app->canvas;
    Rect body = rect_inset(page_begin(app, &media_art_icon_help, tr("Help"), screen->game).body, 10, 44);
    const Rect picture = anchored(cut_left(&body, column_width, column_gap), AT_TOP, column_width, picture_height);
    page_pager(ui, &screen->page, view->help.page_count + COUNT_OF(shared_pages));
    const int shared = screen->page - view->help.page_count;
    const HelpPage *page = shared < 0 ? &view->help.pages[screen->page] : &shared_pages[shared];
    if (page->illustrate) {
        canvas_inset_pass(canvas, WHOLE_SCREEN, picture);
        page->illustrate(canvas, picture, app->seconds);
        canvas_next_pass(canvas);
        app_animate(app);
    } else if (shared == 1 && app->device == DEVICE_TOUCH) {
        draw_arcade_buttons(canvas, picture);
    } else {
        draw_bindings(app, shared == 0 ? game_index(screen->game) : ARCADE_PAGE, picture);
    }
    draw_rounded_frame(canvas, rect_grow(picture, 7), 22, 9, COLOR_INK);
    draw_label(canvas, cut_top(&body, 28, 24), tr(page->title), (TextStyle){32, .color = COLOR_YELLOW});
    draw_paragraph(canvas, anchored(body, AT_TOP_LEFT, column_width, text_height),
                   tr(page->finger_text && app->device == DEVICE_TOUCH ? page->finger_text : page->text),
                   (TextStyle){.size = 22});
    page_end(app, ui);
}

void open_help(App *app, const Game *game) {
    static const ScreenKind kind = {"help", sizeof(Screen), .frame = help_frame};
    screens_push(app, &kind, game)->game = game;
}
