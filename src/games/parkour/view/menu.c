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
#define HERO_ZOOM (1.9f / FIGURE_SCALE)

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

static void draw_hero(Canvas *canvas, Vec2 feet, FigureStyle style) {
    const Pose pose = style.wind > 0 ? parkour_pose_running(style.seconds * 1.7f)
                                     : parkour_pose_waiting(style.seconds + (float)style.hero);
    const Figure figure = parkour_figure(pose, vec(0, 0), style.wind > 0 ? vec(-1, 0) : vec(-1, 1.1f));
    canvas_camera(canvas, vec_scale(feet, -1 / HERO_ZOOM), HERO_ZOOM);
    draw_ellipse(canvas, vec(0, 2), vec(30, 3.5f), color_fade(COLOR_INK, 0.3f));
    parkour_draw_figure(canvas, &figure, style);
    canvas_no_camera(canvas);
}

static void draw_coins(Canvas *canvas, Vec2 centre, int coins, float size, Color color) {
    const Phrase count = phrase_of_count(coins);
    const float left = centre.x - (text_width(count.text, size) + size * 1.4f) / 2;
    draw_sprite(canvas, &parkour_art_coin, vec(left + size * 0.55f, centre.y), (SpriteStyle){.size = size / 28});
    draw_text(canvas, vec(left + size * 1.4f, centre.y), count.text, (TextStyle){.size = size, .color = color});
}

/* Returns the room under it. */
static Rect draw_heading(const Menu *menu, const char *title) {
    Rect body = menu_body(top_margin);
    Rect heading = cut_top(&body, heading_height, heading_gap);
    const Rect purse = cut_right(&heading, 180, 0);
    draw_label(menu->canvas, heading, title, (TextStyle){.size = 72, .outline = COLOR_NIGHT});
    draw_pill(menu->canvas, purse);
    draw_coins(menu->canvas, rect_centre(purse), menu->progress->own->coins, 28, COLOR_YELLOW_LIGHT);
    return body;
}

/* A card that takes the focus; `area` follows it as it rises. */
static Spot card(const Menu *menu, Rect *area) {
    const Spot spot = ui_spot(menu->ui, *area);
    *area = rect_move(*area, 0, -4 * spot.glow);
    draw_panel(menu->canvas, *area, color_mix(COLOR_NIGHT, COLOR_DUSK, spot.glow));
    ui_draw_focus(menu->ui, *area, 18, spot.glow);
    return spot;
}

static Phrase mode_caption(const Menu *menu, Mode mode) {
    if (mode == MODE_DAILY) {
        return phrase("%d-%02d-%02d", menu->today / 10000, menu->today / 100 % 100, menu->today % 100);
    }
    const int64_t best = menu->progress->levels[mode].best_score;
    return best > 0 ? phrase(tr("Best %s m"), phrase_of_count(best).text) : (Phrase){""};
}

static void mode_card(Menu *menu, Mode mode, Rect area) {
    Canvas *canvas = menu->canvas;
    ui_name_next(menu->ui, tr(parkour_rules.levels[mode].title));
    const Spot spot = card(menu, &area);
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

static void draw_missions(const Menu *menu, Rect area) {
    Canvas *canvas = menu->canvas;
    draw_panel(canvas, area, COLOR_NIGHT);
    Rect inside = rect_inset(area, 24, 0), title = cut_top(&inside, 76, 0);
    draw_sprite(canvas, &media_art_icon_flag, rect_centre(cut_left(&title, 28, 12)),
                (SpriteStyle){.tint = COLOR_ORANGE});
    draw_label(canvas, title, tr("Missions"), (TextStyle){.size = 26});
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        const Mission mission = parkour_mission(slot, menu->progress->own->missions[slot], (int[TALLY_COUNT]){0});
        Rect row = cut_top(&inside, 52, 18);
        draw_coins(canvas, rect_centre(cut_right(&row, 56, 20)), mission.coins, 18, COLOR_YELLOW_LIGHT);
        draw_label(canvas, cut_top(&row, 32, 2), parkour_mission_text(mission).text, (TextStyle){.size = 18});
        draw_gauge(canvas, cut_top(&row, 10, 0), (float)mission.reached / (float)mission.goal, COLOR_TEAL);
    }
}

static bool can_afford_a_runner(const GameProgress *progress) {
    for (Hero hero = HERO_REMY; hero < HERO_COUNT; hero++) {
        if (!parkour_owns(progress, hero) && progress->coins >= parkour_heroes[hero].price) {
            return true;
        }
    }
    return false;
}

static void turn_page(GameMenu *memory, const Menu *menu) {
    memory->choosing_runner = !memory->choosing_runner;
    ui_new_page(menu->ui);
}

static void front_page(GameMenu *memory, Menu *menu) {
    const GameProgress *progress = menu->progress->own;
    const float modes_width = 540, mode_height = 118, aside_width = 380, missions_height = 290, button_height = 76;
    Rect body = rect_inset(draw_heading(menu, tr("Parkour")), 0, 6);
    Rect modes = cut_left(&body, modes_width, 64), aside = cut_right(&body, aside_width, 0);
    draw_hero(menu->canvas, vec(rect_centre(body).x, ROOF_Y),
              (FigureStyle){.hero = progress->hero, .seconds = menu->seconds, .wind = 1});
    for (Mode mode = MODE_ROOFTOPS; mode < MODE_COUNT; mode++) {
        mode_card(menu, mode, cut_top(&modes, mode_height, 14));
    }
    draw_missions(menu, cut_top(&aside, missions_height, 16));
    const bool news = can_afford_a_runner(progress);
    if (ui_button(
            menu->ui, cut_top(&aside, button_height, 0), news ? tr("Unlock a runner") : tr("Runners"),
            (ButtonStyle){.color = news ? COLOR_GREEN_SHADE : COLOR_PURPLE_SHADE, .icon = &media_art_icon_cart})) {
        turn_page(memory, menu);
    }
    menu_footer(menu);
}

static void choose_hero(Menu *menu, Hero hero) {
    GameProgress *progress = menu->begin_change(menu);
    const bool owned = parkour_owns(progress, hero);
    const int lacking = parkour_heroes[hero].price - progress->coins;
    const bool chosen = parkour_choose_hero(progress, hero);
    menu->end_purchase(menu, parkour_heroes[hero].name);
    if (!chosen) {
        menu->tell(menu, phrase(tr_count("You need %d more coin", "You need %d more coins", lacking), lacking).text);
    } else if (!owned) {
        sound_play(&parkour_sound_fanfare, (SoundStyle){0});
    }
}

static void draw_hero_standing(const Menu *menu, Hero hero, Rect badge) {
    const GameProgress *progress = menu->progress->own;
    const int price = parkour_heroes[hero].price;
    const bool current = progress->hero == hero;
    const bool affordable = progress->coins >= price;
    if (parkour_owns(progress, hero)) {
        draw_rounded_rect(menu->canvas, badge, badge.h / 2, current ? COLOR_TEAL_SHADE : COLOR_INK);
        draw_text(menu->canvas, rect_centre(badge), current ? tr("Your runner") : tr("Choose"),
                  (TextStyle){.size = 20, .align = ALIGN_CENTRE});
    } else {
        draw_rounded_rect(menu->canvas, badge, badge.h / 2, affordable ? COLOR_GREEN_SHADE : COLOR_INK);
        draw_coins(menu->canvas, rect_centre(badge), price, 22, affordable ? COLOR_CREAM : COLOR_MIST);
    }
}

static void hero_card(Menu *menu, Hero hero, Rect area) {
    static const Color tiles[HERO_COUNT] = {COLOR_ORANGE_LIGHT, COLOR_TEAL_LIGHT, COLOR_YELLOW_LIGHT, COLOR_BLUE_LIGHT,
                                            COLOR_PURPLE_LIGHT};
    Canvas *canvas = menu->canvas;
    const GameProgress *progress = menu->progress->own;
    const bool owned = parkour_owns(progress, hero);
    if (progress->hero == hero) {
        ui_prefer_next(menu->ui);
    }
    ui_name_next(menu->ui, tr(parkour_heroes[hero].name));
    const Spot spot = card(menu, &area);
    Rect inside = rect_grow(area, -12);
    const Rect tile = cut_top(&inside, 236, 8);
    draw_rounded_rect(canvas, tile, 14, owned || spot.focused ? tiles[hero] : COLOR_SLATE);
    canvas_clip(canvas, tile);
    draw_hero(canvas, vec_add(point_of(tile, AT_BOTTOM), vec(8, -18)),
              (FigureStyle){.hero = hero, .seconds = menu->seconds, .wind = spot.focused});
    canvas_no_clip(canvas);
    if (!owned) {
        draw_sprite(canvas, &media_art_icon_lock, rect_centre(anchored(tile, AT_TOP_LEFT, 52, 52)),
                    (SpriteStyle){.tint = COLOR_NIGHT});
    }
    draw_label(canvas, cut_top(&inside, 44, 0), tr(parkour_heroes[hero].name),
               (TextStyle){.size = 28, .align = ALIGN_CENTRE});
    draw_paragraph(canvas, rect_inset(cut_top(&inside, 50, 6), 4, 0), tr(parkour_heroes[hero].perk),
                   (TextStyle){.size = 18, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    draw_hero_standing(menu, hero, rect_inset(inside, 12, 4));
    if (spot.chosen) {
        choose_hero(menu, hero);
    }
}

static void runners_page(GameMenu *memory, Menu *menu) {
    const float card_height = 420, card_gap = 20, back_width = 130;
    Rect body = draw_heading(menu, tr("Runners")), footer = menu_footer_row();
    const Rect cards = cut_top(&body, card_height, 0);
    for (Hero hero = HERO_REMY; hero < HERO_COUNT; hero++) {
        hero_card(menu, hero, column_of(cards, (int)hero, HERO_COUNT, card_gap));
    }
    draw_label(menu->canvas, footer, tr("Perks work in Rooftops. In Classic and the daily run, all are equal."),
               (TextStyle){.size = 20, .align = ALIGN_RIGHT, .color = COLOR_MIST});
    const bool back =
        ui_button(menu->ui, cut_left(&footer, back_width, 0), tr("Back"), (ButtonStyle){.icon = &media_art_icon_back});
    if (ui_back_pressed(menu->ui) || back) {
        turn_page(memory, menu);
    }
}

void parkour_menu(GameMenu *memory, Menu *menu) {
    if (memory->opened_seconds == 0) {
        memory->opened_seconds = menu->seconds;
    }
    draw_setting(menu->canvas, menu->seconds - memory->opened_seconds);
    if (memory->choosing_runner) {
        runners_page(memory, menu);
    } else {
        front_page(memory, menu);
    }
}
