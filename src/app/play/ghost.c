#include "app/play/ghost.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_TICKS_AT_ONCE = 240 };

Ghost *ghost_new(Run *run, bool bot_plays) {
    Ghost *ghost = allocate(sizeof *ghost);
    *ghost = (Ghost){run, duplicate(run->state, run->rules->state_size), timeline_new(run, TIMELINE_WHOLE), bot_plays};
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

static bool step(Ghost *ghost) {
    Input input;
    if (run_step_recorded(ghost->run)) {
        return true;
    }
    if (!ghost->bot_plays || run_is_over(ghost->run) || !run_ask_bot(ghost->run, &input)) {
        return false;
    }
    run_step(ghost->run, input);
    return true;
}

void ghost_follow(Ghost *ghost, int tick) {
    Run *run = ghost->run;
    if (tick < run->tick) {
        timeline_seek(ghost->timeline, run, tick);
    }
    int budget = MOST_TICKS_AT_ONCE;
    do {
        memcpy(ghost->previous, run->state, run->rules->state_size);
        if (run->tick >= tick || !step(ghost)) {
            break;
        }
        timeline_note(ghost->timeline, run);
    } while (run->tick < tick && --budget > 0);
}
