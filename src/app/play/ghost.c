#include "app/play/ghost.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_TICKS_AT_ONCE = 240 };

Ghost *ghost_new(Run *run) {
    Ghost *ghost = allocate(sizeof *ghost);
    *ghost = (Ghost){run, duplicate(run->state, run->rules->state_size), timeline_new(run, TIMELINE_WHOLE)};
    return ghost;
}

void ghost_free(Ghost *ghost) {
    if (ghost) {
        timeline_free(ghost->timeline);
        run_free(ghost->run);
        free(ghost->previous);
        free(ghost);
    }
}

void ghost_follow(Ghost *ghost, int tick) {
    Run *run = ghost->run;
    if (tick < run->tick) {
        timeline_seek(ghost->timeline, run, tick);
    }
    int budget = MOST_TICKS_AT_ONCE;
    do {
        memcpy(ghost->previous, run->state, run->rules->state_size);
        if (run->tick >= tick || !run_step_recorded(run)) {
            break;
        }
        timeline_note(ghost->timeline, run);
    } while (run->tick < tick && --budget > 0);
}
