/* The instruments, which are set in the console: the run's figures and route on the left, the ship on the right. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/waves.h"
#include "games/skyraid/rules/weapons.h"
#include "games/skyraid/view/craft.h"
#include "games/skyraid/view/scene.h"
#include "media/assets.h"
#include "media/ornaments.h"
#include "media/shapes.h"

#define CARD_WIDTH 164.0f
#define LEFT_X 14.0f
#define RIGHT_X (SCREEN_WIDTH - LEFT_X - CARD_WIDTH)
#define RADAR_TOP 544.0f
#define PAD 14.0f
#define INNER_WIDTH (CARD_WIDTH - 2 * PAD)

static Rect draw_card(Canvas *canvas, float x, float y, float height, const char *label) {
    const Rect card = rect(x, y, CARD_WIDTH, height);
    draw_panel(canvas, card, COLOR_NIGHT);
    draw_text(canvas, vec(x + PAD, y + 20), label,
              (TextStyle){.size = 15, .color = COLOR_MIST, .max_width = INNER_WIDTH});
    return card;
}

static void draw_row(Canvas *canvas, Rect card, float down, const char *label, const char *value) {
    const float y = card.y + down;
    draw_text(canvas, vec(card.x + PAD, y), label, (TextStyle){.size = 15, .color = COLOR_MIST, .max_width = 56});
    draw_text(canvas, vec(card.x + card.w - PAD, y), value,
              (TextStyle){.size = 18, .align = ALIGN_RIGHT, .max_width = 84});
}

static void draw_score(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    const Tally run = raid_run_tally(state);
    const int64_t best = frame->progress->levels[frame->level->index].best_score;
    const Rect card = draw_card(canvas, LEFT_X, 14, 208, tr("Score"));
    const float right = card.x + card.w - PAD;
    draw_text(canvas, vec(right, 64), phrase_of_count(scene->shown_score).text,
              (TextStyle){.size = 30,
                          .color = best > 0 && run.of[TALLY_SCORE] > best ? COLOR_GREEN_LIGHT : COLOR_CREAM,
                          .align = ALIGN_RIGHT,
                          .max_width = INNER_WIDTH});
    draw_rounded_rect(canvas, rect(card.x + 8, 88, card.w - 16, 36), 12, COLOR_INK);
    draw_sprite(canvas, &skyraid_art_coin, vec(card.x + 27, 106),
                (SpriteStyle){.swell = vec_scale(vec(1, 1), 0.3f * scene->gold_pop)});
    draw_text(canvas, vec(right - 4, 106), phrase_of_count(scene->shown_gold).text,
              (TextStyle){.size = 22, .color = COLOR_YELLOW, .align = ALIGN_RIGHT, .max_width = 100});
    draw_row(canvas, card, 132, tr("Time"), raid_clock_phrase(run.of[TALLY_TICKS]).text);
    draw_row(canvas, card, 158, tr("Kills"), phrase_of_count(run.of[TALLY_KILLS]).text);
    draw_row(canvas, card, 184, tr("Grazes"), phrase_of_count(run.of[TALLY_GRAZES]).text);
}

static void draw_chain(const GameScene *scene, Canvas *canvas, const GameState *state) {
    const Rect card = draw_card(canvas, LEFT_X, 236, 100, tr("Chain"));
    const int multiplier = raid_multiplier(state);
    const Color color = multiplier == 1
                            ? COLOR_MIST
                            : color_mix(COLOR_YELLOW, COLOR_PINK, fraction((float)multiplier, 2, TOP_MULTIPLIER));
    draw_text(canvas, vec(card.x + PAD, card.y + 52), phrase("%d", state->chain).text,
              (TextStyle){.size = 26, .max_width = 70});
    draw_text(canvas, vec(card.x + 122, card.y + 42), phrase("×%d", multiplier).text,
              (TextStyle){.size = 44, .color = color, .align = ALIGN_CENTRE, .swell = 0.5f * scene->chain_pop});
    draw_gauge(canvas, rect(card.x + PAD, card.y + 76, INNER_WIDTH, 10), (float)state->chain_ticks / CHAIN_TICKS,
               color);
}

static void draw_waypoint(Canvas *canvas, const GameState *state, Vec2 at, BossKind kind, bool passed) {
    const bool beaten = passed && (state->boss.mode == BOSS_ABSENT || state->boss.kind != kind);
    draw_circle(canvas, at, 9, beaten ? COLOR_TEAL : COLOR_RED);
    draw_circle(canvas, at, 4, COLOR_NIGHT);
    const Color wash = !passed ? COLOR_DUSK : color_fade(COLOR_NIGHT, beaten ? 0.6f : 0);
    draw_sprite(canvas, raid_boss_looks[kind].hull, vec(at.x + 70, at.y),
                (SpriteStyle){.size = raid_is_mid_boss(kind) ? 0.27f : 0.3f, .wash = wash});
}

static void draw_route(Canvas *canvas, const GameState *state) {
    const Phrase title = phrase(state->endless ? tr("Round %d") : tr("Stage %d"), state->round + 1);
    const Rect card = draw_card(canvas, LEFT_X, 350, 354, title.text);
    const Vec2 start = vec(card.x + 38, card.y + card.h - 32), end = vec(start.x, card.y + 112);
    const Vec2 ship = vec_lerp(start, end, fraction((float)state->wave_ticks, 0, (float)raid_boss_tick(state)));
    const RaidStage stage = raid_stage(state);
    draw_text(canvas, vec(card.x + PAD, card.y + 44), tr(skyraid_rules.levels[stage].title),
              (TextStyle){.size = 18, .max_width = INNER_WIDTH});
    draw_text(canvas, vec(card.x + card.w - PAD, start.y + 10), tr(raid_difficulty_labels[state->loadout.difficulty]),
              (TextStyle){.size = 15, .color = COLOR_MIST, .align = ALIGN_RIGHT});
    draw_line(canvas, start, end, 6, COLOR_INK);
    draw_line(canvas, start, ship, 6, COLOR_TEAL);
    if (!state->endless) {
        draw_waypoint(canvas, state, vec_lerp(start, end, (float)MID_BOSS_TICK / BOSS_TICK), raid_boss_of(stage, true),
                      state->wave_ticks >= MID_BOSS_TICK);
    }
    draw_waypoint(canvas, state, end, raid_closing_boss(state), state->wave_ticks >= raid_boss_tick(state));
    raid_centre_camera(canvas, ship, 0.42f);
    raid_draw_ship(canvas, vec(0, 0), (ShipPose){state->loadout.weapon, state->loadout.paint, 0, 0}, 0, (Finish){0});
    canvas_no_camera(canvas);
}

static void draw_lives(Canvas *canvas, const GameState *state) {
    const Rect card = draw_card(canvas, RIGHT_X, 286, 80, tr("Lives"));
    const int places = max_int(state->ship.lives, STARTING_LIVES);
    for (int life = 0; life < places; life++) {
        draw_sprite(canvas, &media_art_icon_heart, vec(card.x + 30 + 35 * (float)life, card.y + 52),
                    (SpriteStyle){.tint = life < state->ship.lives ? COLOR_RED : COLOR_DUSK});
    }
    if (state->ship.barrier) {
        draw_sprite(canvas, &skyraid_art_badge_barrier, vec(card.x + 30 + 35 * (float)places, card.y + 52),
                    (SpriteStyle){.size = 0.7f});
    }
    if (state->loadout.vip) {
        draw_sprite(canvas, &skyraid_art_badge_vip, vec(card.x + card.w - 24, card.y + 20),
                    (SpriteStyle){.size = 0.6f});
    }
}

static void draw_weapon(Canvas *canvas, const GameState *state) {
    const Ship *ship = &state->ship;
    const WeaponSpec *weapon = raid_weapon(state);
    const Rect card = draw_card(canvas, RIGHT_X, 180, 92, tr("Weapon"));
    const Rect gauge = rect(card.x + PAD, card.y + 66, INNER_WIDTH, 12);
    draw_stars(canvas, vec(card.x + 122, card.y + 20), 17, state->loadout.rank + 1);
    draw_text(canvas, vec(card.x + PAD, card.y + 46), tr(raid_ship_looks[state->loadout.weapon].weapon),
              (TextStyle){.size = 22, .max_width = INNER_WIDTH});
    if (state->loadout.weapon == WEAPON_LASER) {
        draw_gauge(canvas, gauge, raid_laser_charge(ship), ship->overheated ? COLOR_RED : COLOR_TEAL);
    } else if (weapon->most_in_air > 0) {
        const float each = gauge.w / (float)weapon->most_in_air;
        for (int i = 0; i < weapon->most_in_air; i++) {
            const bool ready = i < weapon->most_in_air - state->shot_count;
            draw_rounded_rect(canvas, rect(gauge.x + each * (float)i, gauge.y, each - 3, gauge.h), 4,
                              ready ? COLOR_YELLOW : COLOR_DUSK);
        }
    } else {
        draw_gauge(canvas, gauge, 1 - fraction((float)ship->reload_ticks, 0, (float)weapon->reload_ticks),
                   COLOR_ORANGE);
    }
}

static void draw_item(Canvas *canvas, const Frame *frame) {
    const Item item = frame->current->ship.item;
    const Rect card = draw_card(canvas, RIGHT_X, 74, 92, tr("Item"));
    const Vec2 slot = vec(card.x + 36, card.y + 58);
    draw_rounded_rect(canvas, rect_around(slot, 44, 44), 12, COLOR_INK);
    draw_text(canvas, vec(slot.x + 30, slot.y), item == ITEM_NONE ? tr("Empty") : tr(raid_item_looks[item].name),
              (TextStyle){.size = 18, .color = item == ITEM_NONE ? COLOR_MIST : COLOR_CREAM, .max_width = 88});
    if (item != ITEM_NONE) {
        const char *key = frame->key_labels[RAID_ITEM];
        draw_sprite(canvas, raid_item_looks[item].badge, slot, (SpriteStyle){0});
        draw_key_cap(canvas, vec(card.x + card.w - 10 - key_cap_width(key), card.y + 24), key, 0);
    }
}

/* Returns where the list ends. */
static float draw_effects(Canvas *canvas, const Ship *ship) {
    float y = 380;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (!raid_has_effect(ship, effect)) {
            continue;
        }
        const BadgeLook *look = &raid_effect_looks[effect];
        const float ticks = (float)ship->effects[effect];
        draw_rounded_rect(canvas, rect(RIGHT_X, y, CARD_WIDTH, 43), 12, COLOR_NIGHT);
        draw_sprite(canvas, look->badge, vec(RIGHT_X + 23, y + 21), (SpriteStyle){.size = 0.7f});
        draw_text(canvas, vec(RIGHT_X + 45, y + 14), tr(look->name),
                  (TextStyle){.size = 15, .color = look->color, .max_width = 110});
        draw_gauge(canvas, rect(RIGHT_X + 45, y + 27, 70, 8), ticks / (float)raid_effect_ticks[effect], look->color);
        draw_text(canvas, vec(RIGHT_X + CARD_WIDTH - 9, y + 31), phrase("%.1f", (double)ticks / TICKS_PER_SECOND).text,
                  (TextStyle){.size = 15, .align = ALIGN_RIGHT});
        y += 47;
    }
    return y;
}

static void draw_blip(Canvas *canvas, Vec2 scope, Vec2 at, float size, Color color) {
    const Vec2 offset = vec_scale(vec_sub(at, rect_centre(FIELD)), 0.11f);
    if (vec_length(offset) < 64) {
        draw_rect(canvas, rect_around(vec_add(scope, offset), size, size), color);
    }
}

static void draw_radar(Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    const Vec2 scope = vec(RIGHT_X + CARD_WIDTH / 2, RADAR_TOP + CARD_WIDTH / 2);
    draw_sprite(canvas, &skyraid_art_scope, scope, (SpriteStyle){0});
    draw_line(canvas, scope, vec_add(scope, vec_polar(frame->seconds * 2.5f, 65)), 2, COLOR_TEAL);
    for (int i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].wait_ticks == 0) {
            draw_blip(canvas, scope, state->enemies[i].at, 4, COLOR_PINK);
        }
    }
    if (state->boss.mode != BOSS_ABSENT) {
        draw_blip(canvas, scope, state->boss.at, 12, COLOR_RED);
    }
    draw_blip(canvas, scope, state->ship.at, 6, COLOR_TEAL_LIGHT);
}

void raid_draw_hud(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    if (raid_shows_ending(state)) {
        return;
    }
    canvas_layer(canvas, LAYER_HUD);
    draw_score(scene, canvas, frame);
    draw_chain(scene, canvas, state);
    draw_route(canvas, state);
    draw_lives(canvas, state);
    draw_weapon(canvas, state);
    draw_item(canvas, frame);
    if (draw_effects(canvas, &state->ship) < RADAR_TOP) {
        draw_radar(canvas, frame);
    }
    raid_draw_notices(scene, canvas, frame);
}
