/* Everything in a state that flies, drawn in field units. */
#pragma once

#include "games/skyraid/view/craft.h"

typedef struct {
    const GameState *state;
    float lag; /* ticks to draw behind the state: each thing steps back along its own velocity */
    float seconds;
    float bank; /* of the ship */
    bool calm;
} Battle;

static inline Vec2 raid_drawn_at(const Battle *battle, Vec2 at, Vec2 velocity) {
    return vec_sub(at, vec_scale(velocity, battle->lag));
}

/* Where the ship is drawn, which is ahead of itself as it flies away after a win. */
Vec2 raid_ship_drawn_at(const Battle *battle);

/* On the current layer: enemies, the boss, pick-ups, shots and the ship. */
void raid_draw_fighters(Canvas *canvas, const Battle *battle);

/* On the current layer, which should be in front of all particles: beams, bullets and the ship's hitbox. */
void raid_draw_dangers(Canvas *canvas, const Battle *battle);

/* The ship with the look of each effect that it is under. */
void raid_draw_player(Canvas *canvas, const Battle *battle);
void raid_draw_hitbox(Canvas *canvas, Vec2 at, float seconds);
void raid_draw_beam(Canvas *canvas, const Beam *beam, float seconds);
