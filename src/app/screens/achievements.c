#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "app/shell/toast_panel.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"

enum { PER_PAGE = 8 };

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
    const float left = tile.x + 96;
    const float width = tile.w - 116;
    draw_rounded_rect(canvas, tile, 18, earned ? COLOR_DUSK : color_mix(COLOR_NIGHT, COLOR_INK, 0.5f));
    draw_badge(canvas, vec(tile.x + 50, rect_centre(tile).y), 1.1f, achievement->tier, earned);
    if (screen->shows_descriptions && !hidden) {
        draw_paragraph(canvas, rect(left, tile.y + 12, width, 56), tr(achievement->description),
                       (TextStyle){.size = 20});
    } else {
        draw_text(canvas, vec(left, tile.y + 38), hidden ? "???" : tr(achievement->title),
                  (TextStyle){27, earned ? COLOR_YELLOW : COLOR_CREAM, .max_width = width});
    }
    if (!hidden) {
        const Phrase count =
            earned ? phrase("%s", tr("Earned"))
                   : phrase("%s / %s", phrase_of_count(measure).text, phrase_of_count(achievement->goal).text);
        draw_gauge(canvas, rect(left, tile.y + 76, width - max_float(text_width(count.text, 16), 70) - 14, 12),
                   (float)measure / (float)achievement->goal, earned ? COLOR_YELLOW : COLOR_TEAL);
        draw_text(canvas, vec(left + width, tile.y + 82), count.text,
                  (TextStyle){16, COLOR_MIST, .align = ALIGN_RIGHT});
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
    page_begin(app, &media_art_icon_trophy, phrase("%s  %d / %d", tr("Achievements"), earned, count).text,
               screen->game);
    if (ui_button(ui, rect(490, PAGE_FOOTER_Y, 300, PAGE_FOOTER_HEIGHT), tr(views[!screen->shows_descriptions]),
                  (ButtonStyle){.icon = &media_art_icon_help})) {
        screen->shows_descriptions = !screen->shows_descriptions;
    }
    ui_pager(ui, rect(950, PAGE_FOOTER_Y, 240, PAGE_FOOTER_HEIGHT), &screen->page, (count + PER_PAGE - 1) / PER_PAGE);
    for (int place = 0; place < PER_PAGE && screen->page * PER_PAGE + place < count; place++) {
        const int row = place / 2;
        const Rect tile = rect(PAGE_BODY.x + 558 * (float)(place % 2), PAGE_BODY.y + 120 * (float)row, 542, 106);
        draw_achievement(screen, app->canvas, tile, progress, screen->page * PER_PAGE + place);
    }
    page_end(app, ui);
}

void open_achievements(App *app, const Game *game) {
    static const ScreenKind kind = {"achievements", sizeof(Screen), .frame = achievements_frame};
    screens_push(app, &kind, game)->game = game;
}
