/* The things that ranks bring to the rooftops, one for each rank and in this order. */
#pragma once

#include "games/parkour/rules/state.h"

typedef enum {
    NOVELTY_PARK_PIECES,
    NOVELTY_VAULTS,
    NOVELTY_TOWN_PIECES,
    NOVELTY_AWNINGS,
    NOVELTY_ZIP_LINES,
    NOVELTY_HARBOUR_PIECES,
    NOVELTY_BALLOONS,
    NOVELTY_RAILS,
    NOVELTY_WALL_RUNS,
    NOVELTY_DOWNTOWN_PIECES,
    NOVELTY_SKATEBOARD,
    NOVELTY_CRANES,
    NOVELTY_PEAKS_PIECES,
    NOVELTY_UPPER_ROOFS,
    NOVELTY_MAGNET_BOOTS,
    NOVELTY_COUNT,
} Novelty;

/* Classic never changes, and a run keeps the rules that it started under. */
static inline bool has_novelties(const GameState *state) {
    return state->version >= NOVELTIES_VERSION && state->course.mode != MODE_CLASSIC;
}

/* Whether this run's course may use it. The daily course is the same for everyone. */
static inline bool may_use(const GameState *state, Novelty novelty) {
    const int rank = state->loadout.rank;
    return has_novelties(state) && (rank == 0 || state->course.mode == MODE_DAILY || (int)novelty < rank);
}
