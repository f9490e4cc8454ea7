#include "games/parkour/assets.h"
#include "games/parkour/rules/missions.h"
#include "games/parkour/rules/play.h"
#include "games/parkour/rules/progress.h"
#include "games/parkour/view/backdrop.h"
#include "games/parkour/view/course.h"
#include "games/parkour/view/figure.h"
#include "games/parkour/view/screens.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

#define ROOF_Y (menu_band().y - 54)
#define HARBOUR_METRES 930.0
#define METRES_PER_SECOND 8.0

static const float top_margin = 47, heading_height = 52, heading_gap = 35;

static const struct {
    const char *blurb;
    const Asset *picture;
} mode_cards[MODE_COUNT] = {
    [MODE_ROOFTOPS] = {N_("Leap, slide and collect, from dawn to night"), &parkour_art_mode_rooftops},
    [MODE_CLASSIC] = {N_("One button, three obstacles, ever faster"), &parkour_art_mode_classic},
    [MODE_DAILY] = {N_("One course for everyone, new each day"), &parkour_art_mode_daily},
};

/* An endless level roof, run through every landscape from the harbour on. */
static void draw_setting(Canvas *canvas, float seconds) {
    const double metres = HARBOUR_METRES + METRES_PER_SECOND * seconds;
    const Vantage vantage = {.x = metres * UNITS_PER_METRE, .metres = metres, .seconds = seconds};
    parkour_draw_backdrop(canvas, metres, 0, seconds);
    canvas_camera(canvas, vec(0, -ROOF_Y), 1);
    parkour_draw_roof(canvas, &(Roof){0, END_OF_COURSE, 0}, &vantage);
    canvas_no_camera(canvas);
    canvas_layer(canvas, LAYER_HUD);
    draw_rect(canvas, menu_band(), COLOR_INK);
}

void parkour_draw_hero(Canvas *canvas, Vec2 feet, float zoom, FigureStyle style) {
    const Pose pose = style.wind > 0 ? parkour_pose_running(style.seconds * 1.7f)
                                     : parkour_pose_waiting(style.seconds + (float)style.hero);
    const Figure figure = parkour_figure(pose, vec(0, 0), style.wind > 0 ? vec(-1, 0) : vec(-1, 1.1f));
    canvas_camera(canvas, vec_scale(feet, -FIGURE_SCALE / zoom), zoom / FIGURE_SCALE);
    draw_ellipse(canvas, vec(0, 2), vec(30, 3.5f), color_fade(COLOR_INK, 0.3f));
    parkour_draw_figure(canvas, &figure, style);
    canvas_no_camera(canvas);
}

void parkour_draw_coins(Canvas *canvas, Vec2 centre, int coins, float size, Color color) {
    const Phrase count = phrase_of_count(coins);
    const float left = centre.x - (text_width(count.text, size) + size * 1.4f) / 2;
    draw_sprite(canvas, &parkour_art_coin, vec(left + size * 0.55f, centre.y), (SpriteStyle){.size = size / 28});
    draw_text(canvas, vec(left + size * 1.4f, centre.y), count.text, (TextStyle){.size = size, .color = color});
}

Rect parkour_draw_heading(const Menu *menu, const char *title) {
    Rect body = menu_body(top_margin);
    Rect heading = cut_top(&body, heading_height, heading_gap);
    const Rect purse = cut_right(&heading, 180, 0);
    draw_label(menu->canvas, heading, title, (TextStyle){.size = 72, .outline = COLOR_NIGHT});
    draw_pill(menu->canvas, purse);
    parkour_draw_coins(menu->canvas, rect_centre(purse), menu->progress->own->coins, 28, COLOR_YELLOW_LIGHT);
    return body;
}

Spot parkour_card(const Menu *menu, Rect *area) {
    const Spot spot = ui_spot(menu->ui, *area);
    *area = rect_move(*area, 0, -4 * spot.glow);
    draw_panel(menu->canvas, *area, color_mix(COLOR_NIGHT, COLOR_DUSK, spot.glow));
    ui_draw_focus(menu->ui, *area, 18, spot.glow);
    return spot;
}

static Phrase mode_caption(const Menu *menu, Mode mode) {
    if (mode == MODE_DAILY) {
        const int best = parkour_daily_best(menu->progress->own, (uint32_t)menu->today);
        return best > 0 ? phrase(tr("Today %s m"), phrase_of_count(best).text) : phrase_of_day(menu->today);
    }
    const int64_t best = menu->progress->levels[mode].best_score;
    return best > 0 ? phrase(tr("Best %s m"), phrase_of_count(best).text) : (Phrase){""};
}

static void mode_card(Menu *menu, Mode mode, Rect area) {
    Canvas *canvas = menu->canvas;
    ui_name_next(menu->ui, tr(parkour_rules.levels[mode].title));
    const Spot spot = parkour_card(menu, &area);
    Rect inside = rect_grow(area, -14);
    const Rect tile = cut_left(&inside, inside.h, 20), title = cut_top(&inside, 57, 0), blurb = cut_top(&inside, 22, 0);
    draw_sprite(canvas, mode_cards[mode].picture, rect_centre(tile), (SpriteStyle){0});
    if (mode == MODE_DAILY) {
        draw_text(canvas, vec_add(rect_centre(tile), vec(0, 10)), phrase("%d", menu->today % 100).text,
                  (TextStyle){.size = 34, .color = COLOR_NIGHT, .align = ALIGN_CENTRE});
    }
    draw_label(canvas, title, tr(parkour_rules.levels[mode].title), (TextStyle){.size = 34});
    draw_label(canvas, blurb, tr(mode_cards[mode].blurb), (TextStyle){.size = 18, .color = COLOR_MIST});
    draw_label(canvas, rect_inset(title, 6, 0), mode_caption(menu, mode).text,
               (TextStyle){.size = 18, .color = COLOR_YELLOW, .align = ALIGN_RIGHT, .max_width = 160});
    if (spot.focused || spot.chosen) {
        menu->level_index = (int)mode;
    }
    if (spot.chosen) {
        menu_play(menu, (int)mode);
    }
}

const char *parkour_novelty_name(Novelty novelty) {
    static const char *const names[NOVELTY_COUNT] = {N_("Set pieces in the park"),
                                                     N_("Vaults"),
                                                     N_("Set pieces in the old town"),
                                                     N_("Awnings"),
                                                     N_("Zip lines"),
                                                     N_("Set pieces in the harbour"),
                                                     N_("Balloons"),
                                                     N_("Rails"),
                                                     N_("Wall runs"),
                                                     N_("Set pieces downtown"),
                                                     N_("Skateboard"),
                                                     N_("Cranes"),
                                                     N_("Set pieces on the peaks"),
                                                     N_("Upper roofs"),
                                                     N_("Magnet boots")};
    return names[novelty];
}

static void draw_rank(Canvas *canvas, Rect area, const GameProgress *progress) {
    const int rank = parkour_rank(progress),
              to_go = MISSIONS_PER_RANK - parkour_missions_done(progress) % MISSIONS_PER_RANK;
    Rect title = cut_top(&area, 34, 0);
    draw_sprite(canvas, &media_art_icon_flag, rect_centre(cut_left(&title, 28, 12)),
                (SpriteStyle){.tint = COLOR_ORANGE});
    draw_label(canvas, title, tr("Missions"), (TextStyle){.size = 26});
    draw_label(canvas, title, phrase(tr("Rank %d"), rank).text, (TextStyle){24, COLOR_YELLOW, .align = ALIGN_RIGHT});
    const Phrase next = rank == TOP_RANK ? phrase("%s", tr("The top rank"))
                                         : phrase(tr_count("%d more brings: %s", "%d more bring: %s", to_go), to_go,
                                                  tr(parkour_novelty_name(novelty_of_rank(rank + 1))));
    draw_label(canvas, area, next.text, (TextStyle){.size = 18, .color = COLOR_TEAL_LIGHT});
}

static void draw_missions(const Menu *menu, Rect area) {
    Canvas *canvas = menu->canvas;
    draw_panel(canvas, area, COLOR_NIGHT);
    Rect inside = rect_inset(area, 24, 14);
    draw_rank(canvas, cut_top(&inside, 62, 6), menu->progress->own);
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        const Mission mission = parkour_mission(slot, menu->progress->own->missions[slot], (int[TALLY_COUNT]){0});
        Rect row = cut_top(&inside, 42, 12);
        parkour_draw_coins(canvas, rect_centre(cut_right(&row, 56, 20)), mission.coins, 18, COLOR_YELLOW_LIGHT);
        draw_label(canvas, cut_top(&row, 28, 2), parkour_mission_text(mission).text, (TextStyle){.size = 18});
        draw_gauge(canvas, cut_top(&row, 10, 0), (float)mission.reached / (float)mission.goal, COLOR_TEAL);
    }
}

static void front_page(GameMenu *memory, Menu *menu) {
    const GameProgress *progress = menu->progress->own;
    const float modes_width = 540, mode_height = 118, aside_width = 380, missions_height = 306, button_height = 62;
    Rect body = rect_inset(parkour_draw_heading(menu, tr("Parkour")), 0, 6);
    Rect modes = cut_left(&body, modes_width, 64), aside = cut_right(&body, aside_width, 0);
    parkour_draw_hero(menu->canvas, vec(rect_centre(body).x, ROOF_Y), 1.9f,
                      (FigureStyle){progress->hero, progress->outfit, .seconds = menu->seconds, .wind = 1});
    for (Mode mode = MODE_ROOFTOPS; mode < MODE_COUNT; mode++) {
        mode_card(menu, mode, cut_top(&modes, mode_height, 14));
    }
    draw_missions(menu, cut_top(&aside, missions_height, 16));
    const bool news = parkour_can_afford_something(progress);
    if (ui_button(
            menu->ui, cut_top(&aside, button_height, 0), tr("Runners and kit"),
            (ButtonStyle){.color = news ? COLOR_GREEN_SHADE : COLOR_PURPLE_SHADE, .icon = &media_art_icon_cart})) {
        memory->shopping = true;
        ui_new_page(menu->ui);
    }
    menu_footer(menu);
}

void parkour_menu(GameMenu *memory, Menu *menu) {
    if (memory->opened_seconds == 0) {
        memory->opened_seconds = menu->seconds;
    }
    draw_setting(menu->canvas, menu->seconds - memory->opened_seconds);
    if (memory->shopping) {
        parkour_shop(memory, menu);
    } else {
        front_page(memory, menu);
    }
}
