/* The smallest of games, for testing the core: a walker who wins at x = 10000. While "fire" is held he is in
 * the air, and not at rest. His level is a file that holds his first x. tests/core/test_growth.c has his next version.
 */
#pragma once

#include "core/rules.h"

enum { WALK_LEFT, WALK_RIGHT, WALK_FIRE };

typedef enum { GAIT_STANDING, GAIT_WALKING, GAIT_FLYING, GAIT_COUNT } Gait;

typedef struct {
    int x;
} Footprint;

struct GameLoadout {
    bool boots; /* double his stride */
};

struct GameState {
    GameLoadout loadout;
    Gait gait;
    int ticks_in[GAIT_COUNT];
    Footprint prints[2]; /* where he first took off */
    int print_count;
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
