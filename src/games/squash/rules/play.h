/* The course of play in every mode: serve, rally, point, and again; and those who play it. */
#pragma once

#include "games/squash/rules/state.h"

void squash_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);
void squash_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
bool squash_validate(const GameState *state, const GameLevel *level, Error *error);

/* A side's tick: box.c and body.c. */
void squash_move_box(GameState *state, Mode mode, int side, Intent intent, Events *events);
void squash_move_body(GameState *state, Mode mode, int side, Intent intent, Events *events);

/* What an aim means in that mode. */
void squash_send_ball(Ball *ball, Mode mode, Plan plan, float power);

/* The ball has just been sent on its way. */
void squash_count_hit(GameState *state, Mode mode, int side, Events *events);

/* The ball hops `aside` from the server, or with 0 from side to side over the box. */
void squash_juggle_ball(GameState *state, float aside);

static inline bool is_serving(const GameState *state, int side) {
    return state->phase == PHASE_SERVE && state->server == side;
}

static inline float serve_cycle(const GameState *state) {
    return (float)(state->phase_ticks % SERVE_SWAY_TICKS) / SERVE_SWAY_TICKS;
}

/* Swings between 1 and -1, so that the moment of the serve picks its angle. */
static inline float serve_sway(const GameState *state) { return 4 * fabsf(serve_cycle(state) - 0.5f) - 1; }

/* In classic and rally. */
static inline float gentle_pace(const GameState *state) {
    return min_float(1 + GENTLE_PACE_PER_HIT * (float)state->rally, GENTLE_TOP_PACE);
}

Intent squash_intent(GameState *state, const GameLevel *level, int side, Controls controls);
bool squash_bot(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);
