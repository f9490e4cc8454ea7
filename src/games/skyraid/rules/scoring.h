/* Points, gold and the kill chain that multiplies points. */
#pragma once

#include "games/skyraid/rules/state.h"

/* Adds to a count that stops at MAX_TALLY. */
void raid_count(int64_t *count, int64_t amount);

/* This stage's tally and the carried one together. */
Tally raid_run_tally(const GameState *state);

int raid_multiplier(const GameState *state);

/* Both apply every multiplier, and return what was added. */
int raid_award_points(GameState *state, int points);
int raid_award_gold(GameState *state, int gold);

void raid_extend_chain(GameState *state, Events *events);

/* Gives a running chain its full time again. */
void raid_sustain_chain(GameState *state);
void raid_break_chain(GameState *state);
void raid_step_chain(GameState *state);
