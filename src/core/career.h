/* What lasts between a game's runs, and how a run adds to it. A game need have no career. */
#pragma once

#include "core/fields.h"
#include "core/game_types.h"

enum { MAX_LEVELS = 256, MAX_ACHIEVEMENTS = 32 };

/* Kept by the core for each built-in level. A run with an assist sets no best. */
typedef struct {
    bool cleared;
    int finishes; /* runs played to their end */
    int failures; /* losses since the last win */
    int stars;
    uint32_t collected; /* over all wins */
    int64_t best_score;
    int best_ticks; /* of a win; 0 if there is none */
} LevelRecord;

typedef struct {
    GameProgress *own;
    LevelRecord levels[MAX_LEVELS]; /* in the order of Rules.levels */
    bool achieved[MAX_ACHIEVEMENTS];
} Progress;

/* Earned for good when `measure` first reaches `goal`. */
typedef struct {
    const char *name;                /* in the profile */
    const char *title, *description; /* marked with N_ */
    int64_t (*measure)(const Progress *progress);
    int64_t goal;
    int tier; /* 0..6: the badge's colour */
    bool secret;
} Achievement;

/* Every member is optional. */
typedef struct Career {
    size_t progress_size;
    const Field *progress_fields;
    /* `loadout` arrives zeroed; `level_index` is -1 for a file. */
    void (*equip)(GameLoadout *loadout, const Progress *progress, int level_index);
    /* What may be noted twice without harm: bests and unlocks. Called whenever a run ends or is given up. */
    void (*record)(GameProgress *progress, const GameState *state, const GameLevel *level);
    /* What adds up: gold and totals. Called before `record`, but once per run, however it is reloaded. */
    void (*reward)(GameProgress *progress, const GameState *state, const GameLevel *level);
    /* The index of the level that a win leads on to, or -1. It may be the same level with a new loadout. */
    int (*next_level)(const Progress *progress, int level_index);
    const Achievement *achievements;
    int achievement_count;
} Career;
