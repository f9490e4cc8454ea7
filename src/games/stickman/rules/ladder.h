/* Ladders. The Up key is both `up` and `jump`, so a press of the two at once climbs where it can, and else jumps. */
#pragma once

#include "games/stickman/rules/figure.h"

/* Sets his speed for this tick, and returns true, if he is on a ladder. */
bool stickman_climb(Figure *figure, const Surroundings *around, ActionSet held, Events *events);

/* The top of a ladder holds him as a plank does. */
bool stickman_is_ladder_top(const GameLevel *level, const Piece *piece);
