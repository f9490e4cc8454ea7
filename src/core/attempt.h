/* A search for a win is a row of numbered attempts. In each the game's bot plays the level through a player's
 * inputs, searching in its own way, so whatever is found is already a replay. An attempt depends on the level
 * and its number alone, and works in slices: a window can run them between frames, and threads side by side.
 * That attempts fail never shows that a level cannot be won. */
#pragma once

#include "core/run.h"

typedef enum { ATTEMPT_WORKING, ATTEMPT_WON, ATTEMPT_FAILED } AttemptStatus;

/* `number` counts from 0. Release the run with run_free. */
Run *attempt_start(Level *level, int number);

/* A few milliseconds of counted work. */
AttemptStatus attempt_work(Run *run);
