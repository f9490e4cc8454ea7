/* Points, games and the result. */
#pragma once

#include "games/squash/rules/state.h"

/* What this side would win with the next point. */
Stake squash_stake(const GameState *state, Mode mode, int side);

void squash_award_point(GameState *state, Mode mode, int side);

/* A cup's matches count as its games: all three must be won, and one lost ends it. */
static inline int games_to_win(Mode mode, int side) {
    return mode != MODE_TOUR ? MATCH_GAMES : side == SIDE_HOME ? CUP_MATCHES : 1;
}

static inline int games_played(const GameState *state) {
    return state->players[SIDE_HOME].games + state->players[SIDE_AWAY].games;
}

Summary squash_summarize(const GameState *state, const GameLevel *level);
