/* A run from its start to its end: each tick moves the runner, settles what it met, and extends the course. */
#pragma once

#include "games/parkour/rules/state.h"

/* The last roof runs on to here until the generator cuts it. */
#define END_OF_COURSE 1e10

void parkour_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);
void parkour_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
