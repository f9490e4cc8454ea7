/* Notices when one of the files of a level that is being played is saved, and reads the level anew. */
#pragma once

#include "core/level.h"

/* Starts as {0}. */
typedef struct {
    float seconds_since_look;
    bool has_reloaded, broken;
    uint64_t broken_state; /* of the files, when they last failed to load */
    Error fault;
} LevelWatch;

/* Looks now and then. True if the files have changed; `fresh` is then the new level, or NULL if it has a fault. */
bool level_watch_poll(LevelWatch *watch, const Level *old, float elapsed, Level **fresh);
