/* The bot. It remembers nothing: on each tick it tries its moves on a copy of the runner, and starts one when
 * waiting any longer would cost coins or the run. */
#pragma once

#include "games/parkour/rules/state.h"

bool parkour_bot(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);
