/* The classic mode's own rules: rackets that slide along a row, a click that hits at once, and a computer
 * that misses one ball in ten. */
#pragma once

#include "games/squash/rules/state.h"

static inline float classic_depth(int side) {
    return side == SIDE_HOME ? CLASSIC_PLAYER_DEPTH : CLASSIC_COMPUTER_DEPTH;
}

/* Left of the racket's middle goes left, and all else right; never straight. */
static inline float classic_slope(float offset) {
    return lerp(CLASSIC_NARROWEST_SLOPE, WIDEST_SLOPE, fabsf(offset)) * (offset < 0 ? -1.0f : 1.0f);
}

/* The pointer places the racket at once; keys slide it. */
void squash_classic_slide(Racket *racket, Intent intent);

/* The x at which the ball will cross this side's row. */
float squash_classic_crossing(Ball ball, int side);

Intent squash_classic_computer(const GameState *state);

/* The slope of the hit that `side` is making. The player's hit also decides what the computer will do. */
float squash_classic_hit(GameState *state, int side);
