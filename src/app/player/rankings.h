/* A game's finished runs, each with its replay: the best of every level, unassisted and assisted apart, and the
 * last ten. */
#pragma once

#include "app/player/settings.h"
#include "core/run_file.h"

enum { RUNS_PER_BOARD = 24, RECENT_RUNS = 10 };

typedef struct {
    uint64_t id; /* names its replay */
    char level[256];
    bool built_in, assisted;
    char name[NAME_BYTES];
    Status status;
    int64_t score, date;
    int ticks, stars;
    uint32_t seed;
    int rules_version; /* 0 if there is no replay */
} RankedRun;

/* Oldest first. */
typedef struct {
    RankedRun *list;
    int count, capacity;
} Rankings;

typedef struct {
    const RankedRun *list[RUNS_PER_BOARD];
    int count;
} Board;

Rankings rankings_load(Storage *storage, const Rules *rules);
void rankings_free(Rankings *scores);

/* Best first; of equals, the earlier. */
Board rankings_board(const Rankings *scores, const Rules *rules, const char *level, bool assisted);

/* Newest first. */
Board rankings_recent(const Rankings *scores);

typedef struct {
    uint64_t id;
    int rank; /* from 1; 0 if it is not on its board */
} Placing;

Placing rankings_add(Storage *storage, const Run *run, const char *player_name);
void rankings_rename(Storage *storage, const Rules *rules, uint64_t id, const char *player_name);

/* Fails with the reason if there is no replay, or it was made under other rules. */
bool rankings_open_replay(Storage *storage, const Rules *rules, const RankedRun *score, Replay *replay, Error *error);
