/* The built-in levels in their three worlds, what opens each, and what is remembered between them. */
#pragma once

#include "games/slingshot/rules/state.h"

typedef enum { REGION_MEADOW, REGION_GLACIER, REGION_QUARRY, REGION_COUNT } Region;

enum { LEVELS_PER_REGION = 12, CAMPAIGN_LEVELS = REGION_COUNT * LEVELS_PER_REGION, SLING_ACHIEVEMENT_COUNT = 6 };

extern const LevelInfo sling_levels[CAMPAIGN_LEVELS];
/* A line about each level for the map, marked with N_. */
extern const char *const sling_level_ideas[CAMPAIGN_LEVELS];
extern const Field sling_blocks_total;
extern const char *const sling_first_order[];
extern const Achievement sling_achievements[SLING_ACHIEVEMENT_COUNT];
extern const Field sling_progress_fields[], sling_loadout_fields[];

/* A level from a file is set in the meadow. */
static inline Region sling_region_of(int level_index) { return (Region)(max_int(level_index, 0) / LEVELS_PER_REGION); }

int sling_count_stars(const Progress *progress);

void sling_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void sling_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void sling_reward(GameProgress *earned, const GameState *state, const GameLevel *level);
int sling_next_level(const Progress *progress, int level_index);
