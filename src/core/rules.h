/* A game's rules: a pure function from (level, state, one tick's input) to (next state, events), and the
 * tables that describe it. Saving, rewinding, replays, ghosts and the command line are written once,
 * against this table.
 *
 * The core knows the types below by name only. Each game completes them in its own header
 * (`struct GameState { ... };`), so its functions take their real types and nothing is cast. */
#pragma once

#include "base/asset.h"
#include "core/event.h"
#include "core/fields.h"
#include "core/input.h"
#include "core/level_source.h"

/* Constant during play, and of any size. */
typedef struct GameLevel GameLevel;
/* All that changes in play: no pointers, fixed-size arrays, its Random inside. */
typedef struct GameState GameState;
/* What can be rebuilt from level and state, such as a physics world. */
typedef struct GameRuntime GameRuntime;
/* The bot's cache. It may be dropped at any tick, so it must never change the bot's answer. */
typedef struct GameBot GameBot;
/* What lasts between runs: gold, unlocks, options. All zero for a new player. */
typedef struct GameProgress GameProgress;
/* The little that a run needs of the progress. All zero for `recess run`. */
typedef struct GameLoadout GameLoadout;

enum { MAX_LEVELS = 64, MAX_ACHIEVEMENTS = 32 };

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } Status;

typedef struct {
    Status status; /* `step` is not called again once this is not STATUS_PLAYING */
    int64_t score;
    int stars;          /* 0..3: stars or medal */
    uint32_t collected; /* a bit for each of the level's collectables that was taken */
    bool assisted;      /* one of the game's own cheats or assists was used */
} Summary;

typedef enum {
    SEED_FRESH, /* another for each run */
    SEED_DAILY, /* the date, as 20270131 */
    SEED_FIXED, /* always 1 */
} SeedKind;

typedef enum {
    RANK_BY_SCORE,         /* the highest, won or lost */
    RANK_BY_WINNING_SCORE, /* the highest of a win */
    RANK_BY_TIME,          /* the quickest win */
} RankBy;

/* A built-in level, stage or mode. */
typedef struct {
    const char *name;  /* what --level takes */
    const char *title; /* marked with N_ */
    const Asset *file; /* NULL for a mode */
    SeedKind seed;
    const GameLevel *mode; /* a level that needs no loading */
} LevelInfo;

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

typedef struct {
    const char *id;
    int version; /* raise it when old replays would play differently */

    const Action *actions;
    int action_count;

    /* Levels. The first is the default. */
    const LevelInfo *levels;
    int level_count;
    const char *const *file_endings; /* of the level files it reads, ended by NULL; NULL if it reads none */
    RankBy rank_by;
    /* For levels that have a file. NULL, with at least one problem in the report, if it is not playable. */
    GameLevel *(*load_level)(LevelSource *source, LevelReport *report);
    void (*free_level)(GameLevel *level);
    /* Optional: `recess check --stand`. */
    bool (*stands)(const GameLevel *level);

    /* Play. */
    size_t state_size;
    const Field *state_fields;
    /* `state` arrives zeroed. */
    void (*start)(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);
    void (*step)(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
    Summary (*summarize)(const GameState *state, const GameLevel *level);
    /* Optional: what the field ranges cannot say of a loaded state. */
    bool (*validate)(const GameState *state, const GameLevel *level, Error *error);

    /* Optional: makes a state that was saved under older rules fit today's level, before it is validated. */
    void (*adapt_save)(GameState *state, const GameLevel *level);

    /* Optional: a runtime, opened anew whenever the state is started, loaded or rewound. */
    GameRuntime *(*open_runtime)(const GameState *state, const GameLevel *level);
    void (*close_runtime)(GameRuntime *runtime);
    /* Whether opening a runtime here costs nothing. Rewinding and seeking stop only at such states. */
    bool (*at_rest)(const GameState *state);

    /* Plays through the same inputs as a player. `input` arrives holding the last tick's. The answer must
     * depend on state, level and that input alone. A bot that has to search does a few milliseconds of
     * counted work and returns false; it is then asked again about the same tick. */
    bool (*bot)(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);
    size_t bot_size;                   /* the cache arrives zeroed */
    void (*close_bot)(GameBot *cache); /* optional: releases what the cache points to */
    /* Optional, for core/attempt.h: makes a new cache search in another way for each number, and says when it has
     * nothing left to try. */
    void (*vary_bot)(GameBot *cache, int attempt);
    bool (*bot_gave_up)(const GameBot *cache);

    /* Progress; all optional. */
    size_t progress_size;
    const Field *progress_fields;
    size_t loadout_size;
    const Field *loadout_fields;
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
} Rules;
