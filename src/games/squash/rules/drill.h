/* The rally mode: targets on the front wall, and a clock. A target's row is reached by one kind of shot,
 * and its column by the angle. */
#pragma once

#include "games/squash/rules/state.h"

static inline float target_x(Target target) {
    return ((float)target.column - (TARGET_COLUMNS - 1) / 2.0f) * TARGET_SPACING;
}

static inline int drill_multiplier(const Drill *drill) { return min_int(1 + drill->streak, TOP_MULTIPLIER); }

void squash_drill_start(Drill *drill, Random *random);

/* The place in Drill.targets of the one that this shot breaks by meeting the wall at `x`, or -1. */
int squash_drill_target_at(const Drill *drill, Shot shot, float x);

/* The ball has met the front wall. */
void squash_drill_strike(Drill *drill, const Ball *ball, Random *random, Events *events);

/* False once time is up. */
bool squash_drill_tick(Drill *drill, Events *events);
