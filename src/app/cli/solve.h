/* `recess check --solve`: attempts at a level on every core, with a progress bar on a terminal. */
#pragma once

#include "core/attempt.h"

typedef struct {
    Run *win;     /* NULL if none was found in the time; the caller frees it */
    int attempts; /* played to their end */
} Solution;

/* Gives the win of the lowest-numbered attempt, so more cores only give the same answer sooner. `label` goes
 * beside the bar. */
Solution solve_level(Level *level, double seconds, const char *label);
