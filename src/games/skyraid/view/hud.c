/* The instruments, which keep to the corners: the run's figures at the top left, the ship's at the bottom left, the
 * route at the bottom right, and the effects down the right. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/waves.h"
#include "games/skyraid/rules/weapons.h"
#include "games/skyraid/view/plate.h"
#include "games/skyraid/view/scene.h"

#define MARGIN 16.0f
#define BOTTOM_ROW 680.0f
#define ROW_HEIGHT 48.0f

static void draw_timer(Canvas *canvas, Rect area, float left, Color color) {
    draw_rect(canvas, area, COLOR_DUSK);
    draw_rect(canvas, rect(area.x, area.y, area.w * left, area.h), color);
}

static void draw_chain(const GameScene *scene, Plate plate, const GameState *state) {
    const int multiplier = raid_multiplier(state);
    const Color color = multiplier == 1
                            ? COLOR_CREAM
                            : color_mix(COLOR_YELLOW, COLOR_PINK_LIGHT, fraction((float)multiplier, 2, TOP_MULTIPLIER));
    const Vec2 at = vec(MARGIN, 110);
    raid_write_on(plate, vec(at.x + 28, at.y), phrase("×%d", multiplier).text,
                  (TextStyle){36, color, .align = ALIGN_CENTRE, .swell = 0.8f * scene->chain_pop * scene->chain_pop});
    raid_write_on(plate, vec(at.x + 60, at.y - 7), phrase(tr("Chain %d"), state->chain).text,
                  (TextStyle){.size = 22, .max_width = 104});
    draw_timer(plate.canvas, rect(at.x + 62, at.y + 11, 98, 4), (float)state->chain_ticks / CHAIN_TICKS, color);
}

static void draw_score(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const int64_t best = frame->progress->levels[frame->level->index].best_score;
    const Phrase score = phrase_of_count(scene->shown_score), gold = phrase_of_count(scene->shown_gold);
    const Color color = best > 0 && scene->shown_score > best ? COLOR_GREEN_LIGHT : COLOR_CREAM;
    const float opened = ease_out(scene->chain_shown);
    const float figures = max_float(text_width(score.text, 40), text_width(gold.text, 26) + 32);
    const Rect area = rect(MARGIN - 6, 10, max_float(figures + 26, 180 * opened), lerp(82, 126, opened));
    const Plate plate = raid_draw_plate(canvas, area, &frame->current->ship, 1);
    raid_write_on(plate, vec(MARGIN + 6, 36), score.text, (TextStyle){.size = 40, .color = color});
    draw_sprite(canvas, &skyraid_art_coin, vec(MARGIN + 18, 72 - 5 * scene->gold_pop), (SpriteStyle){0});
    raid_write_on(plate, vec(MARGIN + 38, 72), gold.text, (TextStyle){.size = 26, .color = COLOR_YELLOW});
    /* Not until the plate has grown round it. */
    if (opened > 0.85f) {
        draw_chain(scene, plate, frame->current);
    }
}

/* Returns where the row ends. */
static float draw_lives(Canvas *canvas, const GameState *state) {
    const float spacing = 48;
    Vec2 at = vec(MARGIN + spacing / 2, BOTTOM_ROW);
    for (int life = 0; life < max_int(state->ship.lives, STARTING_LIVES); life++, at.x += spacing) {
        const bool lost = life >= state->ship.lives;
        draw_sprite(canvas, &skyraid_art_heart, at, (SpriteStyle){.wash = lost ? color_fade(COLOR_NIGHT, 0.8f) : 0});
    }
    if (state->loadout.vip) {
        draw_sprite(canvas, &skyraid_art_badge_vip, at, (SpriteStyle){0});
        at.x += spacing;
    }
    if (state->ship.barrier) {
        draw_sprite(canvas, &skyraid_art_badge_barrier, at, (SpriteStyle){0});
    }
    return at.x + spacing / 2;
}

static void draw_laser_gauge(Canvas *canvas, const Ship *ship, float left) {
    const Rect pill = rect(left, BOTTOM_ROW - ROW_HEIGHT / 2, 170, ROW_HEIGHT);
    const Plate plate = raid_draw_plate(canvas, pill, ship, 1);
    raid_write_on(plate, vec(left + 20, pill.y + 16), ship->overheated ? tr("Recharging") : tr("Laser"),
                  (TextStyle){.size = 20, .max_width = 130});
    draw_gauge(canvas, rect(left + 18, pill.y + 29, 134, 12), raid_laser_charge(ship),
               ship->overheated ? COLOR_RED : COLOR_TEAL);
}

static void draw_item(Canvas *canvas, const Ship *ship, const char *key) {
    const BadgeLook *look = &raid_item_looks[ship->item];
    const float name_width = text_width(tr(look->name), 22), width = name_width + key_cap_width(key) + 92;
    const Rect pill = rect(MARGIN, BOTTOM_ROW - ROW_HEIGHT * 1.5f - 8, width, ROW_HEIGHT);
    const float y = pill.y + pill.h / 2;
    const Plate plate = raid_draw_plate(canvas, pill, ship, 1);
    draw_sprite(canvas, look->badge, vec(pill.x + 32, y), (SpriteStyle){.size = 0.9f});
    raid_write_on(plate, vec(pill.x + 60, y), tr(look->name), (TextStyle){.size = 22});
    draw_key_cap(canvas, vec(pill.x + name_width + 74, y), key, 0);
}

static void draw_effects(Canvas *canvas, const Ship *ship) {
    Vec2 at = vec(SCREEN_WIDTH - MARGIN - 200, 100);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (!raid_has_effect(ship, effect)) {
            continue;
        }
        const BadgeLook *look = &raid_effect_looks[effect];
        const float ticks = (float)ship->effects[effect];
        const Plate plate = raid_draw_plate(canvas, rect(at.x - 6, at.y - 22, 212, 44), ship, 1);
        draw_sprite(canvas, look->badge, vec(at.x + 18, at.y), (SpriteStyle){.size = 0.75f});
        raid_write_on(plate, vec(at.x + 42, at.y - 7), tr(look->name), (TextStyle){22, look->color, .max_width = 122});
        draw_timer(canvas, rect(at.x + 44, at.y + 11, 116, 4), fraction(ticks, 0, (float)raid_effect_ticks[effect]),
                   look->color);
        raid_write_on(plate, vec(at.x + 184, at.y), phrase("%d", ceil_to_int(ticks / TICKS_PER_SECOND)).text,
                      (TextStyle){.size = 26, .align = ALIGN_CENTRE});
        at.y += ROW_HEIGHT;
    }
}

static void draw_waypoint(Canvas *canvas, Vec2 at, BossKind kind, bool passed) {
    const Asset *hull = raid_boss_looks[kind].hull;
    draw_sprite(canvas, hull, at, (SpriteStyle){.size = 40 / art_size(hull).y, .wash = passed ? COLOR_SLATE : 0});
}

/* How far the ship has come, and who is waiting. */
static void draw_route(Canvas *canvas, const GameState *state) {
    const Vec2 end = vec(SCREEN_WIDTH - MARGIN - 28, BOTTOM_ROW), start = vec(end.x - 220, BOTTOM_ROW);
    const Vec2 ship = vec_lerp(start, end, fraction((float)state->wave_ticks, 0, (float)raid_boss_tick(state)));
    raid_draw_plate(canvas, rect(start.x - 26, BOTTOM_ROW - ROW_HEIGHT / 2, end.x - start.x + 60, ROW_HEIGHT),
                    &state->ship, 1);
    draw_rect(canvas, rect(start.x, start.y - 2, end.x - start.x, 4), COLOR_SLATE);
    draw_rect(canvas, rect(start.x, start.y - 2, ship.x - start.x, 4), COLOR_TEAL_LIGHT);
    if (!state->endless) {
        draw_waypoint(canvas, vec_lerp(start, end, (float)MID_BOSS_TICK / BOSS_TICK),
                      raid_boss_of(raid_stage(state), true), state->wave_ticks >= MID_BOSS_TICK);
    }
    draw_waypoint(canvas, end, raid_closing_boss(state), false);
    const ShipArt *art = raid_ship_art((ShipPose){.weapon = state->loadout.weapon});
    SpriteStyle style = {.size = 0.36f, .angle = PI / 2, .tint = raid_paints[state->loadout.paint].color};
    draw_sprite(canvas, art->paintwork, ship, style);
    style.tint = 0;
    draw_sprite(canvas, art->trim, ship, style);
}

void raid_draw_hud(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    if (raid_shows_ending(state)) {
        return;
    }
    canvas_layer(canvas, LAYER_PLATES);
    draw_score(scene, canvas, frame);
    draw_effects(canvas, &state->ship);
    const float right_of_lives = draw_lives(canvas, state);
    if (state->loadout.weapon == WEAPON_LASER) {
        draw_laser_gauge(canvas, &state->ship, right_of_lives + 8);
    }
    if (state->ship.item != ITEM_NONE) {
        draw_item(canvas, &state->ship, frame->key_labels[RAID_ITEM]);
    }
    if (state->wave_ticks < raid_boss_tick(state)) {
        draw_route(canvas, state);
    }
    raid_draw_notices(scene, canvas, frame);
}
