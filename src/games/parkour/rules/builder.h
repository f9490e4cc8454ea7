/* Rooftops' generator: it strings patterns together ahead of the runner, moves each hurdle back until it is
 * fair, and lays coins along the line that it checked. What it builds depends on the seed alone. */
#pragma once

#include "games/parkour/rules/patterns.h"

void parkour_builder_start(GameState *state);

/* Adds the next hurdle if the runner has come near enough to the last. */
void parkour_builder_extend(GameState *state);

/* When the hurdle's move can start, in a forecast that reaches the hurdle at HURDLE_TICK. */
enum { HURDLE_TICK = 100 };
Window parkour_hurdle_window(const Hurdle *hurdle, float speed);
