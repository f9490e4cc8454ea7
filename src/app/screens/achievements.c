#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "app/shell/toast_panel.h"

enum { COLUMNS = 2, ROWS = 4, PER_PAGE = COLUMNS * ROWS };
static const Grid grid = {COLUMNS, ROWS, {16, 14}};
static const float tile_height = 106;

struct Screen {
    const Game *game;
    int page;
    bool shows_descriptions;
};

static void draw_achievement(const Screen *screen, Canvas *canvas, Rect tile, const Progress *progress, int index) {
    const Achievement *achievement = &career_of(screen->game->rules)->achievements[index];
    const bool earned = progress->achieved[index];
    const bool hidden = achievement->secret && !earned;
    const int64_t measure = earned ? achievement->goal : achievement->measure(progress);
    Rect inside = rect_inset(tile, 20, 12);
    const Rect badge = cut_left(&inside, 60, 16), words = cut_top(&inside, 56, 8);
    Rect line = cut_top(&inside, 12, 0);
    draw_rounded_rect(canvas, tile, 18, earned ? COLOR_DUSK : color_mix(COLOR_NIGHT, COLOR_INK, 0.5f));
    draw_badge(canvas, rect_centre(badge), 1.1f, achievement->tier, earned);
    if (screen->shows_descriptions && !hidden) {
        draw_paragraph(canvas, words, tr(achievement->description), (TextStyle){.size = 20});
    } else {
        draw_label(canvas, words, hidden ? "???" : tr(achievement->title),
                   (TextStyle){27, .color = earned ? COLOR_YELLOW : COLOR_CREAM});
    }
    if (!hidden) {
        const Phrase count =
            earned ? phrase("%s", tr("Earned"))
                   : phrase("%s / %s", phrase_of_count(measure).text, phrase_of_count(achievement->goal).text);
        draw_label(canvas, line, count.text, (TextStyle){16, COLOR_MIST, .align = ALIGN_RIGHT});
        cut_right(&line, max_float(text_width(count.text, 16), 70), 14);
        draw_gauge(canvas, line, (float)measure / (float)achievement->goal, earned ? COLOR_YELLOW : COLOR_TEAL);
    }
}

static void achievements_frame(Screen *screen, App *app, Ui *ui) {
    static const char *const views[] = {N_("Names"), N_("Descriptions"), NULL};
    const Progress *progress = &app_profile(app, screen->game)->account.progress;
    const int count = career_of(screen->game->rules)->achievement_count;
    int earned = 0;
    for (int i = 0; i < count; i++) {
        earned += progress->achieved[i];
    }
    PageAreas page = page_begin(app, &media_art_icon_trophy,
                                phrase("%s  %d / %d", tr("Achievements"), earned, count).text, screen->game);
    const Rect tiles = cut_top(&page.body, span_of(ROWS, tile_height, grid.gap.y), 0);
    if (ui_button(ui, anchored(page.footer, AT_CENTRE, 300, page.footer.h), tr(views[!screen->shows_descriptions]),
                  (ButtonStyle){.icon = &media_art_icon_help})) {
        screen->shows_descriptions = !screen->shows_descriptions;
    }
    page_pager(ui, &screen->page, (count + PER_PAGE - 1) / PER_PAGE);
    for (int place = 0; place < PER_PAGE && screen->page * PER_PAGE + place < count; place++) {
        draw_achievement(screen, app->canvas, cell_of(tiles, place, grid), progress, screen->page * PER_PAGE + place);
    }
    page_end(app, ui);
}

void open_achievements(App *app, const Game *game) {
    static const ScreenKind kind = {"achievements", sizeof(Screen), .frame = achievements_frame};
    screens_push(app, &kind, game)->game = game;
}
