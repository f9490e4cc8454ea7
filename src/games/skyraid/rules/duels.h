/* Flights against bosses alone: the boss rush meets them all in turn, and practice meets one and counts for nothing. */
#pragma once

#include "games/skyraid/rules/state.h"

/* After the ships have been placed. */
void raid_start_duel(GameState *state, Duel duel);

/* Whether the flight is won once this boss's outro is over. */
static inline bool raid_is_last_boss(const GameState *state) {
    return !state->endless && (state->duel != DUEL_RUSH || state->boss.kind == BOSS_COUNT - 1);
}

/* In place of the waves. */
void raid_step_duel(GameState *state, Events *events);
