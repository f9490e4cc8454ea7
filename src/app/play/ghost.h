/* A second run of a level that keeps pace with the player's: their best. */
#pragma once

#include "core/timeline.h"

typedef struct {
    Run *run;
    GameState *previous;
    Timeline *timeline;
} Ghost;

/* Takes a run at its first tick, with its recorded inputs. */
Ghost *ghost_new(Run *run);
void ghost_free(Ghost *ghost);

/* Brings it to the player's tick, back or forth. From far behind that takes several calls. */
void ghost_follow(Ghost *ghost, int tick);
