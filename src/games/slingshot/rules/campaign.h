/* The built-in levels in their six worlds, what opens each, and what is remembered between them. */
#pragma once

#include "games/slingshot/rules/state.h"

typedef enum {
    REGION_MEADOW,
    REGION_GLACIER,
    REGION_QUARRY,
    REGION_HARBOUR,
    REGION_FAIRGROUND,
    REGION_MOONS,
    REGION_COUNT,
} Region;

/* Each level's index, and how many there are with the bonus levels. */
enum {
#define LEVEL(world, file, name, title, idea) LEVEL_##file,
#define BONUS_LEVEL LEVEL
#include "games/slingshot/rules/level_list.h"
#undef LEVEL
#undef BONUS_LEVEL
    CAMPAIGN_LEVELS
};

enum {
#define LEVEL(world, file, name, title, idea) ON_THE_TRAIL_##file,
#define BONUS_LEVEL(world, file, name, title, idea)
#include "games/slingshot/rules/level_list.h"
#undef LEVEL
#undef BONUS_LEVEL
    FIRST_BONUS_LEVEL
};

enum { LEVELS_PER_REGION = 12, SLING_ACHIEVEMENT_COUNT = 12 };

/* A level's place on the map. */
typedef struct {
    Region region;
    const char *idea; /* marked with N_ */
    bool bonus;
} Stop;

/* The levels of one world. */
typedef struct {
    int first, count;
    int bonus; /* 0 if it has no bonus level */
} Trail;

extern const LevelInfo sling_levels[CAMPAIGN_LEVELS];
extern const FormerLevel sling_former_levels[];
extern const Stop sling_stops[CAMPAIGN_LEVELS];
extern const Field sling_blocks_total;
extern const char *const sling_first_order[];
extern const Achievement sling_achievements[SLING_ACHIEVEMENT_COUNT];
extern const Field sling_progress_fields[], sling_loadout_fields[];

/* A level from a file is set in the meadow. */
static inline Region sling_region_of(int level_index) { return sling_stops[max_int(level_index, 0)].region; }

Trail sling_trail(Region region);

/* Within its world, from 1. The bonus level comes last. */
int sling_level_number(int level_index);

/* Those that were taken in a win. The first opens the world's bonus level. */
int sling_count_eggs(const Progress *progress, Region region);
bool sling_opens_bonus(const Progress *progress, int level_index);

int sling_count_stars(const Progress *progress);

/* Over all the worlds. */
int64_t sling_levels_cleared(const Progress *progress);
int64_t sling_eggs_found(const Progress *progress);
int64_t sling_total_score(const Progress *progress);

void sling_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void sling_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void sling_reward(GameProgress *earned, const GameState *state, const GameLevel *level);
int sling_next_level(const Progress *progress, int level_index);
