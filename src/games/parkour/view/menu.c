#include "games/parkour/assets.h"
#include "games/parkour/rules/missions.h"
#include "games/parkour/rules/progress.h"
#include "games/parkour/view/backdrop.h"
#include "games/parkour/view/course.h"
#include "games/parkour/view/figure.h"
#include "games/parkour/view/screens.h"
#include "media/assets.h"
#include "media/ornaments.h"
#include "media/shapes.h"

#define ROOF_Y 596.0f
#define SUNSET_METRES 985.0
#define HERO_ZOOM 1.9f

static const struct {
    const char *blurb;
    const Asset *picture;
    Color color;
} mode_cards[MODE_COUNT] = {
    [MODE_ROOFTOPS] = {N_("Leap, slide and collect, from dawn to night"), &parkour_art_tall_chimney, COLOR_ORANGE},
    [MODE_CLASSIC] = {N_("One button, three obstacles, ever faster"), &parkour_art_tall_tree, COLOR_GREEN},
    [MODE_DAILY] = {N_("One course for everyone, new each day"), &parkour_art_tall_shrine, COLOR_BLUE},
};

/* The harbour at sunset, sliding by under a sun that stands still. */
static void draw_setting(const Menu *menu) {
    const double x = fmod(menu->seconds * 420.0, 1e6);
    const Vantage vantage = {.x = x, .metres = SUNSET_METRES, .seconds = menu->seconds};
    const Roof pier = {.left = SUNSET_METRES * UNITS_PER_METRE, .right = 1e9};
    parkour_draw_backdrop(menu->canvas, SUNSET_METRES + 55 * sine(menu->seconds * 0.02f - 1.2f), 0, menu->seconds);
    canvas_camera(menu->canvas, vec(0, -ROOF_Y), 1);
    Vantage along = vantage;
    along.x += pier.left + SIGHT_AHEAD;
    parkour_draw_roof(menu->canvas, &pier, &along);
    canvas_no_camera(menu->canvas);
    canvas_layer(menu->canvas, LAYER_HUD);
}

static void draw_hero(Canvas *canvas, Vec2 feet, FigureStyle style) {
    const Pose pose = style.wind > 0 ? parkour_pose_running(style.seconds * 1.7f)
                                     : parkour_pose_waiting(style.seconds + (float)style.hero);
    const Figure figure = parkour_figure(pose, vec(0, 0), style.wind > 0 ? vec(-1, 0) : vec(-1, 1.1f));
    canvas_camera(canvas, vec_scale(feet, -1 / HERO_ZOOM), HERO_ZOOM);
    draw_ellipse(canvas, vec(0, 2), vec(30, 3.5f), 0, color_fade(COLOR_INK, 0.3f));
    parkour_draw_figure(canvas, &figure, style);
    canvas_no_camera(canvas);
}

static void draw_coins(Canvas *canvas, Vec2 centre, int coins, float size, Color color) {
    const Phrase count = phrase_of_count(coins);
    const float left = centre.x - (text_width(count.text, size) + size * 1.4f) / 2;
    draw_sprite(canvas, &parkour_art_coin, vec(left + size * 0.55f, centre.y), (SpriteStyle){.size = size / 28});
    draw_text(canvas, vec(left + size * 1.4f, centre.y), count.text, (TextStyle){.size = size, .color = color});
}

static void draw_heading(const Menu *menu, const char *title) {
    const Rect purse = rect(1040, 46, 180, 52);
    draw_text(menu->canvas, vec(60, 74), title, (TextStyle){.size = 72, .outline = COLOR_NIGHT});
    draw_pill(menu->canvas, purse);
    draw_coins(menu->canvas, rect_centre(purse), menu->progress->own->coins, 28, COLOR_YELLOW_LIGHT);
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
    const Spot spot = card(menu, &area);
    const Rect tile = rect(area.x + 14, area.y + 14, area.h - 28, area.h - 28);
    const float left = tile.x + tile.w + 20;
    draw_rounded_rect(canvas, tile, 14, color_mix(mode_cards[mode].color, COLOR_CREAM, 0.45f));
    draw_sprite(canvas, mode_cards[mode].picture, rect_centre(tile), (SpriteStyle){.size = 0.58f});
    draw_text(canvas, vec(left, area.y + 42), tr(parkour_rules.levels[mode].title), (TextStyle){.size = 34});
    draw_text(canvas, vec(left, area.y + 82), tr(mode_cards[mode].blurb),
              (TextStyle){.size = 18, .color = COLOR_MIST, .max_width = area.x + area.w - left - 16});
    draw_text(canvas, vec(area.x + area.w - 20, area.y + 44), mode_caption(menu, mode).text,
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
    draw_sprite(canvas, &media_art_icon_flag, vec(area.x + 38, area.y + 38), (SpriteStyle){.tint = COLOR_ORANGE});
    draw_text(canvas, vec(area.x + 64, area.y + 38), tr("Missions"), (TextStyle){.size = 26});
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        const Mission mission = parkour_mission(slot, menu->progress->own->missions[slot], (int[TALLY_COUNT]){0});
        const Vec2 at = vec(area.x + 24, area.y + 92 + 70 * (float)slot);
        const float width = area.w - 124;
        draw_text(canvas, at, phrase(tr(mission.text), mission.goal).text, (TextStyle){.size = 18, .max_width = width});
        draw_gauge(canvas, rect(at.x, at.y + 18, width, 10), (float)mission.reached / (float)mission.goal, COLOR_TEAL);
        draw_coins(canvas, vec(area.x + area.w - 52, at.y + 10), mission.coins, 18, COLOR_YELLOW_LIGHT);
    }
}

static bool can_afford_a_runner(const GameProgress *progress) {
    for (Hero hero = HERO_PIP; hero < HERO_COUNT; hero++) {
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
    draw_heading(menu, tr("Parkour"));
    draw_hero(menu->canvas, vec(740, ROOF_Y),
              (FigureStyle){.hero = progress->hero, .seconds = menu->seconds, .wind = 1});
    for (Mode mode = MODE_ROOFTOPS; mode < MODE_COUNT; mode++) {
        mode_card(menu, mode, rect(60, 146 + 134 * (float)mode, 520, 118));
    }
    draw_missions(menu, rect(840, 146, 380, 290));
    const bool news = can_afford_a_runner(progress);
    if (ui_button(
            menu->ui, rect(840, 456, 380, 76), news ? tr("Unlock a runner") : tr("Runners"),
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
    menu->end_change(menu);
    if (!chosen) {
        menu->tell(menu, phrase(tr("You need %d more coins"), lacking).text);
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
        draw_coins(menu->canvas, rect_centre(badge), price, 22, affordable ? COLOR_CREAM : COLOR_SLATE);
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
    const Spot spot = card(menu, &area);
    const Rect tile = rect(area.x + 12, area.y + 12, area.w - 24, 236);
    draw_rounded_rect(canvas, tile, 14, color_mix(tiles[hero], COLOR_DUSK, owned || spot.focused ? 0 : 0.6f));
    canvas_clip(canvas, tile);
    draw_hero(canvas, vec(rect_centre(tile).x + 8, tile.y + tile.h - 18),
              (FigureStyle){.hero = hero, .seconds = menu->seconds, .wind = spot.focused});
    canvas_no_clip(canvas);
    if (!owned) {
        draw_sprite(canvas, &media_art_icon_lock, vec(tile.x + 26, tile.y + 26), (SpriteStyle){.tint = COLOR_NIGHT});
    }
    draw_text(canvas, vec(rect_centre(area).x, area.y + 278), tr(parkour_heroes[hero].name),
              (TextStyle){.size = 28, .align = ALIGN_CENTRE});
    draw_paragraph(canvas, rect(area.x + 16, area.y + 300, area.w - 32, 50), tr(parkour_heroes[hero].perk),
                   (TextStyle){.size = 18, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    draw_hero_standing(menu, hero, rect(area.x + 24, area.y + area.h - 60, area.w - 48, 44));
    if (spot.chosen) {
        choose_hero(menu, hero);
    }
}

static void runners_page(GameMenu *memory, Menu *menu) {
    draw_heading(menu, tr("Runners"));
    for (Hero hero = HERO_PIP; hero < HERO_COUNT; hero++) {
        hero_card(menu, hero, rect(60 + 236 * (float)hero, 146, 216, 420));
    }
    draw_text(menu->canvas, vec(1220, 674), tr("Perks work in Rooftops. In Classic and the daily run, all are equal."),
              (TextStyle){.size = 20, .align = ALIGN_RIGHT, .outline = COLOR_INK});
    const bool back =
        ui_button(menu->ui, rect(60, 648, 170, 52), tr("Back"), (ButtonStyle){.icon = &media_art_icon_back});
    if (ui_back_pressed(menu->ui) || back) {
        turn_page(memory, menu);
    }
}

void parkour_menu(GameMenu *memory, Menu *menu) {
    draw_setting(menu);
    if (memory->choosing_runner) {
        runners_page(memory, menu);
    } else {
        front_page(memory, menu);
    }
}
