#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "app/shell/toast_panel.h"

enum { COLUMNS = 2, ROWS = 4, PER_PAGE = COLUMNS * ROWS };
static const Grid grid = {COLUMNS, ROWS, {16, 12}};
static const float tile_height = 110;

struct Screen {
    const Game *game;
    int page;
};

static void draw_achievement(const Screen *screen, Canvas *canvas, Rect tile, const Progress *progress, int index) {
    const Achievement *achievement = &career_of(screen->game->rules)->achievements[index];
    const bool earned = progress->achieved[index];
    const bool hidden = achievement->secret && !earned;
    const int64_t measure = earned ? achievement->goal : achievement->measure(progress);
    Rect inside = rect_inset(tile, 20, 10);
    const Rect badge = cut_left(&inside, 60, 16), title = hidden ? inside : cut_top(&inside, 30, 2);
    Rect line = rect_inset(cut_bottom(&inside, 16, 0), 0, 2);
    draw_rounded_rect(canvas, tile, 18, earned ? COLOR_DUSK : color_mix(COLOR_NIGHT, COLOR_INK, 0.5f));
    draw_badge(canvas, rect_centre(badge), 1.1f, achievement->tier, earned);
    draw_label(canvas, title, hidden ? "???" : tr(achievement->title),
               (TextStyle){25, .color = earned ? COLOR_YELLOW : COLOR_CREAM});
    if (!hidden) {
        draw_paragraph(canvas, inside, tr(achievement->description), (TextStyle){19, .color = COLOR_MIST});
        const Phrase count =
            earned ? phrase("%s", tr("Earned"))
                   : phrase("%s / %s", phrase_of_count(measure).text, phrase_of_count(achievement->goal).text);
        draw_label(canvas, line, count.text, (TextStyle){16, COLOR_MIST, .align = ALIGN_RIGHT});
        cut_right(&line, max_float(text_width(count.text, 16), 70), 14);
        draw_gauge(canvas, line, (float)measure / (float)achievement->goal, earned ? COLOR_YELLOW : COLOR_TEAL);
    }
}

static void achievements_frame(Screen *screen, App *app, Ui *ui) {
    const Progress *progress = &app_profile(app, screen->game)->account.progress;
    const int count = career_of(screen->game->rules)->achievement_count;
    int earned = 0;
    for (int i = 0; i < count; i++) {
        earned += progress->achieved[i];
    }
    PageAreas page = page_begin(app, &media_art_icon_trophy,
                                phrase("%s  %d / %d", tr("Achievements"), earned, count).text, screen->game);
    const Rect tiles = cut_top(&page.body, span_of(ROWS, tile_height, grid.gap.y), 0);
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
