/* A game's finished runs, each with its replay: the best of every level and division, unassisted and assisted apart,
 * and the last ten. However often a run is rewound or reloaded, it has one row on a board, which is its best. */
#pragma once

#include "app/player/settings.h"
#include "core/run_file.h"

/* A level from a file keeps its best run alone, as each change to the file makes a new level. */
enum { RUNS_PER_BOARD = 24, RUNS_PER_FILE = 1, RECENT_RUNS = 10 };

typedef struct {
    uint64_t id;  /* names its replay */
    uint64_t run; /* the run's own id */
    char level[256];
    char division[16];    /* of a daily level, its day; else empty if the game has none, or had none then */
    uint64_t fingerprint; /* of a level from a file */
    bool built_in, assisted;
    char name[NAME_BYTES];
    Status status;
    int64_t score, date;
    int ticks, stars;
    uint32_t seed;
    int rules_version; /* 0 if there is no replay */

    /* Worked out when it is read. */
    int64_t merit; /* more is better */
    int rank;      /* from 1; 0 if it is not on its board */
} RankedRun;

typedef struct {
    RankedRun *list; /* oldest first */
    int count, capacity;
    RankedRun **by_board;
    RankedRun *recent[RECENT_RUNS];
    int recent_count;
} Rankings;

/* It lasts as long as its rankings. */
typedef struct {
    RankedRun *const *list;
    int count;
} Board;

StoredFile rankings_file(const Storage *storage, const Rules *rules);
StoredFile rankings_replay_file(const Storage *storage, const Rules *rules, uint64_t id);

Rankings rankings_load(Storage *storage, const Rules *rules);
bool rankings_from_json(const Rules *rules, const cJSON *document, Rankings *rankings, Error *error);
void rankings_free(Rankings *rankings);

/* NULL if there is no such row. */
RankedRun *rankings_find(const Rankings *rankings, uint64_t id);

/* Best first; of equals, the earlier. With a NULL level, the best of each level from a file, by name. */
Board rankings_division(const Rankings *rankings, const char *level, const char *division, bool assisted);

static inline bool is_ranked_by_day(const Rules *rules, int level_index) {
    return level_index >= 0 && level_index < rules->level_count && rules->levels[level_index].seed == SEED_DAILY;
}

static inline Phrase division_of_day(uint32_t seed) { return phrase("%u", (unsigned)seed); }

/* The same for a game without divisions. */
static inline Board rankings_board(const Rankings *rankings, const char *level, bool assisted) {
    return rankings_division(rankings, level, "", assisted);
}

/* Newest first. */
static inline Board rankings_recent(const Rankings *rankings) {
    return (Board){rankings->recent, rankings->recent_count};
}

/* The run's row, which is an earlier one if it has done better before. */
typedef struct {
    uint64_t id;
    int rank;
} Placing;

Placing rankings_add(Storage *storage, const Run *run, const char *player_name);
void rankings_rename(Storage *storage, const Rules *rules, uint64_t id, const char *player_name);

/* Removes the replays of the rows that were there before and are no longer, once the rankings are written. */
void rankings_sweep(Storage *storage, const Rules *rules, const Rankings *before, const Rankings *now);

/* Fails with the reason if there is no replay, or its rules are no longer kept. */
bool rankings_open_replay(Storage *storage, const Rules *rules, const RankedRun *row, Replay *replay, Error *error);
