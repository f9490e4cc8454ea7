/* The smallest of games, for testing the core: a walker who wins at x = 10000. While "fire" is held he is in
 * the air, and not at rest. His level is a file that holds his first x. */
#pragma once

#include "core/rules.h"

enum { WALK_LEFT, WALK_RIGHT, WALK_FIRE };

struct GameState {
    int x;
    bool in_the_air;
    Random random;
    uint8_t ballast[40000]; /* so that few copies fit the timeline's budget */
};

struct GameLevel {
    int first_x;
};

struct GameProgress {
    int gold, farthest;
};

extern const Rules walker_rules;
