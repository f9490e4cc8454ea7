/* What lasts between a game's runs, and how a run adds to it. A game need have no career. */
#pragma once

#include "core/fields.h"
#include "core/game_types.h"

enum { MAX_LEVELS = 256, MAX_ACHIEVEMENTS = 32, MAX_TOTALS = 16 };

/* Kept by the core for each built-in level. A run with an assist sets no best. */
typedef struct {
    bool cleared;
    int finishes; /* runs played to their end */
    int failures; /* losses since the last win, and restarts if the career counts them */
    int stars;
    uint32_t collected; /* over all wins */
    int64_t best_score;
    int best_ticks; /* of a win; 0 if there is none */
    bool opened;    /* for good, whatever comes before it in a later campaign */
} LevelRecord;

typedef struct {
    const struct Career *career; /* NULL is an empty one */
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

/* One for each of a career's totals, in their order. */
typedef struct {
    int64_t of[MAX_TOTALS];
} Amounts;

/* What a run was paid when it was last settled, and what it had been paid before. */
typedef struct {
    Amounts now, before;
} Payment;

/* A member of GameProgress that runs add to or purchases take from, and its name in the ledger. */
#define TOTAL(ledger_name, member, most)                                                                               \
    {                                                                                                                  \
        ledger_name, FIELD_TYPE_SIGNED, offsetof(GameProgress, member), sizeof FIELD_MEMBER(GameProgress, member),     \
            .high = (most)                                                                                             \
    }

/* Every member is optional. */
typedef struct Career {
    size_t progress_size;
    const Field *progress_fields;
    /* `loadout` arrives zeroed; `level_index` is -1 for a file. */
    void (*equip)(GameLoadout *loadout, const Progress *progress, int level_index);
    /* Whether restarting from here counts among the level's failures. */
    bool (*restart_is_failure)(const GameState *state);
    bool restart_keeps_loadout; /* as it must where the loadout says who the opponent is */

    /* Where the course depends on more than the seed: whether a new run can have the one that began in this state, and
     * what its loadout must take from that run's to have it. */
    bool (*can_be_raced)(const GameState *start);
    void (*join_race)(GameLoadout *loadout, const GameLoadout *rival);

    const Field *totals;
    int total_count;
    const char *purse; /* marked with N_: what the player calls the first total, if it can be spent */
    /* Sets the totals of `earned`, which arrives zeroed, to what the run has earned so far. */
    void (*reward)(GameProgress *earned, const GameState *state, const GameLevel *level);
    /* Bests, unlocks, and prizes that are given once. Called whenever a run ends or is left, so noting the same
     * again must change nothing. */
    void (*record)(GameProgress *progress, const GameState *state, const GameLevel *level);
    /* The same for bests that a rewound, reloaded or slowed run must not set. */
    void (*record_unaided)(GameProgress *progress, const GameState *state, const GameLevel *level);
    /* When two copies of a progress are joined, `joined` has the totals of both, the higher of each other number, each
     * flag that either has set, and the enums of the `leading` one. This mends the members for which that is wrong,
     * such as an option that can be turned off. */
    void (*reconcile)(GameProgress *joined, const GameProgress *leading, const GameProgress *other);

    /* For a campaign of Recess 0.2.0, which did not store the levels that were open: their names in its order. */
    const char *const *first_order;
    /* The levels from this one on are bonus levels. No win opens them; `opens_bonus` does, and then for good. */
    int first_bonus_level;
    bool (*opens_bonus)(const Progress *progress, int level_index);
    /* The index of the level that a win leads on to, or -1. It may be the same level with a new loadout. */
    int (*next_level)(const Progress *progress, int level_index);
    const Achievement *achievements;
    int achievement_count;
} Career;
