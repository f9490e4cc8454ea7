/* Points, games and the result. */
#pragma once

#include "games/squash/rules/state.h"

/* What this side would win with the next point. */
Stake squash_stake(const GameState *state, Mode mode, int side);

void squash_award_point(GameState *state, Mode mode, int side);

static inline int games_played(const GameState *state) {
    return state->players[SIDE_HOME].games + state->players[SIDE_AWAY].games;
}

Summary squash_summarize(const GameState *state, const GameLevel *level);
