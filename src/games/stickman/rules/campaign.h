/* The built-in levels: ten in each world, the bonus levels, then a time attack for each world. And what lasts from one
 * run to the next. */
#pragma once

#include "games/stickman/rules/state.h"

enum {
    STORY_LEVELS = WORLD_COUNT * LEVELS_PER_WORLD,
    BONUS_LEVELS = 6,
    LEVEL_COUNT = STORY_LEVELS + BONUS_LEVELS,
    FIRST_TIME_ATTACK = LEVEL_COUNT,
    ENTRY_COUNT = FIRST_TIME_ATTACK + WORLD_COUNT,
    GEMS_PER_LEVEL = 3,
    ACHIEVEMENT_COUNT = 12,
};

struct GameProgress {
    bool invincible;   /* the assist is turned on */
    bool clean_escape; /* from the eraser, with no death */
    int stomps, deaths;
    /* Each best split, taken from the longest run there can be, because records must only rise. */
    int ticks_spared[STORY_LEVELS];
};

extern const Rules stickman_rules;
extern const LevelInfo stickman_levels[ENTRY_COUNT];
extern const char *const stickman_first_order[];
extern const Achievement stickman_achievements[ACHIEVEMENT_COUNT];

static inline int last_level_of(World world) { return ((int)world + 1) * LEVELS_PER_WORLD - 1; }

/* The bonus levels go round the last three worlds. */
static inline World world_of_level(int index) {
    if (index >= FIRST_TIME_ATTACK) {
        return (World)(index - FIRST_TIME_ATTACK);
    }
    return (World)(index < STORY_LEVELS ? index / LEVELS_PER_WORLD : WORLD_ORIGAMI + (index - STORY_LEVELS) % 3);
}

/* 0 at a world's first level and 1 at its last. A place between two levels may be given. */
static inline float way_through_world(float level_index) {
    return wrap(level_index, LEVELS_PER_WORLD) / (LEVELS_PER_WORLD - 1);
}

int stickman_gems_to_open(int bonus_level_index);

/* A bonus level takes gems, and a time attack a win on its world's last level. */
bool stickman_opens_bonus(const Progress *progress, int level_index);

int64_t stickman_levels_cleared(const Progress *progress);
int64_t stickman_gems_found(const Progress *progress);
int64_t stickman_gold_medals(const Progress *progress);
