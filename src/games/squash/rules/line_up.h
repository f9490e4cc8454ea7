/* Who plays, with what, and where. */
#pragma once

#include "games/squash/rules/state.h"

void squash_line_up(GameState *state, const GameLevel *level, const GameLoadout *loadout);

/* Brings on the opponent of a cup's next match, on their court. */
void squash_meet_next_opponent(GameState *state);

bool squash_line_up_suits(const GameState *state, const GameLevel *level);
