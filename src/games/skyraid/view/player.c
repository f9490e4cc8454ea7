/* The player's ship in flight, and what each effect does to its looks. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/rules/weapons.h"
#include "games/skyraid/view/battle.h"
#include "media/palette.h"
#include "media/shapes.h"

#define DEPARTURE_TICKS 50.0f

Vec2 raid_ship_drawn_at(const Battle *battle) {
    const GameState *state = battle->state;
    const Vec2 at = raid_drawn_at(battle, state->ship.at, state->ship.velocity);
    const float leaving =
        state->endless ? 0
                       : fraction((float)state->outro_ticks - battle->lag, OUTRO_TICKS - DEPARTURE_TICKS, OUTRO_TICKS);
    return vec(at.x, at.y - 900 * leaving * leaving);
}

void raid_draw_hitbox(Canvas *canvas, Vec2 at, float seconds) {
    for (int arc = 0; arc < 4; arc++) {
        const float from = seconds * 2 + (float)arc * TAU / 4;
        draw_arc(canvas, at, SHIP_GRAZE_RADIUS, 2, from, from + 0.9f, color_fade(COLOR_WHITE, 0.8f));
    }
    draw_circle(canvas, at, SHIP_HIT_RADIUS + 5, COLOR_INK);
    draw_circle(canvas, at, SHIP_HIT_RADIUS + 2.5f, COLOR_WHITE);
    draw_circle(canvas, at, SHIP_HIT_RADIUS, COLOR_RED);
}

static void draw_orbiters(Canvas *canvas, Vec2 at, const Asset *art, float turn, SpriteStyle style) {
    for (int i = 0; i < 3; i++) {
        draw_sprite(canvas, art, vec_add(at, vec_polar(turn + (float)i * TAU / 3, 42)), style);
    }
}

static Finish finish_of(const Battle *battle) {
    const Ship *ship = &battle->state->ship;
    if (raid_has_effect(ship, EFFECT_GOLDEN)) {
        return (Finish){.wash = color_fade(COLOR_YELLOW, 0.72f)};
    }
    if (raid_has_effect(ship, EFFECT_WEAKNESS)) {
        return (Finish){.wash = color_fade(COLOR_GREEN, 0.55f)};
    }
    if (raid_has_effect(ship, EFFECT_INVINCIBLE)) {
        return (Finish){.wash =
                            color_fade(COLOR_WHITE, battle->calm ? 0.3f : 0.3f + 0.25f * sine(battle->seconds * 16))};
    }
    return (Finish){0};
}

static void draw_trappings(Canvas *canvas, const Ship *ship, Vec2 at, float seconds) {
    if (ship->barrier) {
        draw_sprite(canvas, &skyraid_art_bubble, at, (SpriteStyle){.tint = COLOR_BLUE_LIGHT});
    }
    if (raid_has_effect(ship, EFFECT_INVINCIBLE)) {
        const float left = fraction((float)ship->effects[EFFECT_INVINCIBLE], 0, REVIVAL_SAFE_TICKS);
        draw_arc(canvas, at, 47, 4, -DOWNWARD, -DOWNWARD + TAU * left, COLOR_PINK_LIGHT);
    }
    if (raid_has_effect(ship, EFFECT_GOLDEN)) {
        draw_orbiters(canvas, at, &skyraid_art_sparkle, seconds * 2, (SpriteStyle){.tint = COLOR_YELLOW_LIGHT});
    }
    if (raid_has_effect(ship, EFFECT_WEAKNESS)) {
        draw_orbiters(canvas, at, &skyraid_art_badge_weakness, seconds, (SpriteStyle){.size = 0.36f});
    }
    if (raid_has_effect(ship, EFFECT_BOUND)) {
        draw_sprite(canvas, &skyraid_art_web, at, (SpriteStyle){0});
    }
    if (raid_has_effect(ship, EFFECT_REVERSED)) {
        draw_orbiters(canvas, at, &skyraid_art_badge_reversed, -seconds * 5, (SpriteStyle){.size = 0.45f});
    }
    if (raid_has_effect(ship, EFFECT_BONUS_CARD)) {
        draw_sprite(canvas, &skyraid_art_badge_bonus_card, vec(at.x + 38, at.y + 32), (SpriteStyle){.size = 0.45f});
    }
}

void raid_draw_player(Canvas *canvas, const Battle *battle) {
    const GameState *state = battle->state;
    const Ship *ship = &state->ship;
    const Vec2 at = raid_ship_drawn_at(battle);
    ShipPose pose = {state->loadout.weapon, state->loadout.paint, battle->bank, 0};
    if (raid_has_effect(ship, EFFECT_HASTE)) {
        for (int echo = 2; echo > 0; echo--) {
            const Vec2 behind = vec_scale(vec(ship->velocity.x * 2, ship->velocity.y * 2 - 16), (float)echo);
            raid_draw_ship(canvas, vec_sub(at, behind), pose, 0,
                           (Finish){COLOR_TEAL_LIGHT, 0.35f + 0.2f * (float)echo});
        }
    }
    if (raid_has_effect(ship, EFFECT_GOLDEN)) {
        draw_glow(canvas, at, 70, 1, COLOR_YELLOW_LIGHT);
    } else {
        pose.thrust = clamp(0.8f - ship->velocity.y * 0.07f, 0.4f, 1.4f) + (state->outro_ticks > 0 ? 0.8f : 0);
    }
    raid_draw_ship(canvas, at, pose, battle->seconds, finish_of(battle));
    draw_trappings(canvas, ship, at, battle->seconds);
    if (ship->laser_drain > 0) {
        const Color color = ship->overheated ? COLOR_RED_LIGHT : COLOR_TEAL_LIGHT;
        const float left = raid_laser_charge(ship);
        draw_arc(canvas, at, 54, 7, 0.15f, 1.15f, color_fade(COLOR_INK, 0.5f));
        draw_arc(canvas, at, 54, 4, 1.15f - left, 1.15f, color);
    }
}
