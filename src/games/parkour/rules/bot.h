/* The bot. It remembers nothing: on each tick it tries its moves on a copy of the runner, and starts one when
 * waiting any longer would cost coins or the run. */
#pragma once

#include "games/parkour/rules/state.h"

bool parkour_bot(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);

typedef struct {
    ActionSet key;
    bool held;
} Trick;

/* Ticks in a row on which a trick gets past the next harm. */
typedef struct {
    Trick trick;
    int first_tick, ticks;
} Opening;

/* For the model player: that of the quickest trick that leaves room. It has no ticks if no harm is near, or if nothing
 * helps. */
Opening parkour_next_opening(const Runner *runner, const Course *course);
