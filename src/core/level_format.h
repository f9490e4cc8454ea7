/* How a game's levels are kept in files. A game that has a format gets My levels, reloading and `recess check`. */
#pragma once

#include "core/game_types.h"
#include "core/level_source.h"

typedef struct {
    const char *const *endings; /* of its level files, ended by NULL; a new file gets the first */
    /* NULL, with at least one problem in the report, if the level is not playable. */
    GameLevel *(*load)(LevelSource *source, LevelReport *report);
    void (*unload)(GameLevel *level);
    /* Optional: `recess check --stand`. */
    bool (*stands)(const GameLevel *level);
} LevelFormat;
