/* The bot plays the first player's side with the pointer and the three shot buttons. In versus it plays the
 * second player's keys too. It keeps no memory: each tick it reads the ball afresh. */
#pragma once

#include "games/squash/rules/state.h"

bool squash_bot(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);
