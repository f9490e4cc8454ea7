/* A game's finished runs, each with its replay: the best of every level, unassisted and assisted apart, and the
 * last ten. */
#pragma once

#include "app/store/settings.h"
#include "core/run_file.h"

enum { SCORES_PER_BOARD = 24, RECENT_SCORES = 10 };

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
} RunScore;

/* Oldest first. */
typedef struct {
    RunScore *list;
    int count, capacity;
} Scores;

typedef struct {
    const RunScore *list[SCORES_PER_BOARD];
    int count;
} Board;

Scores scores_load(Store *store, const Rules *rules);
void scores_free(Scores *scores);

/* Best first; of equals, the earlier. */
Board scores_ranked(const Scores *scores, const Rules *rules, const char *level, bool assisted);

/* Newest first. */
Board scores_recent(const Scores *scores);

typedef struct {
    uint64_t id;
    int rank; /* from 1; 0 if it is not on its board */
} Placing;

Placing scores_add(Store *store, const Run *run, const char *player_name);
void scores_rename(Store *store, const Rules *rules, uint64_t id, const char *player_name);

/* Fails with the reason if there is no replay, or it was made under other rules. */
bool scores_open_replay(Store *store, const Rules *rules, const RunScore *score, Replay *replay, Error *error);
