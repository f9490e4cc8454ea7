/* What the solver has to know of the figure: which keys are worth trying, and which moments are as good as the same.
 * A new move or a new state of his adds to both. */
#pragma once

#include "games/stickman/rules/state.h"

enum { MOST_BEATS = 36 };

/* The keys that might be held for the next beat. Returns how many sets there are. */
int stickman_beats_from(const Moment *moment, const GameLevel *level, ActionSet beats[MOST_BEATS]);

/* Equal for moments that are nearly alike. `place` is the guide's. */
uint64_t stickman_likeness(const Moment *moment, const GameLevel *level, int place);

static inline uint64_t mix_in(uint64_t hash, int value) {
    hash = (hash ^ (uint32_t)value) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}
