#include "app/player/boards.h"

#include "base/memory.h"

#include <string.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static const int64_t unranked = INT64_MIN;

static int64_t merit_of(const RankedRun *row, RankBy rank_by) {
    const bool ranks = row->status == STATUS_WON || (rank_by == RANK_BY_SCORE && row->score > 0);
    return !ranks ? unranked : rank_by == RANK_BY_TIME ? -row->ticks : row->score;
}

/* Of equals the earlier, which is the one further up the list. */
static int best_first(const RankedRun *a, const RankedRun *b) {
    return a->merit != b->merit ? ORDER(b->merit, a->merit) : ORDER(a, b);
}

static int compare_runs(const RankedRun *a, const RankedRun *b) {
    return a->run != b->run ? ORDER(a->run, b->run) : ORDER(a->assisted, b->assisted);
}

static int compare_boards(const RankedRun *a, const RankedRun *b) {
    const int orders[] = {ORDER(a->built_in, b->built_in), ORDER(a->assisted, b->assisted), strcmp(a->level, b->level),
                          strcmp(a->division, b->division)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return ORDER(a->fingerprint, b->fingerprint);
}

static int by_run(const void *first, const void *second) {
    const RankedRun *a = *(RankedRun *const *)first, *b = *(RankedRun *const *)second;
    return compare_runs(a, b) ? compare_runs(a, b) : best_first(a, b);
}

static int by_board(const void *first, const void *second) {
    const RankedRun *a = *(RankedRun *const *)first, *b = *(RankedRun *const *)second;
    return compare_boards(a, b) ? compare_boards(a, b) : best_first(a, b);
}

/* The rows that are on a board come first. */
static int by_place(const void *first, const void *second) {
    const RankedRun *a = *(RankedRun *const *)first, *b = *(RankedRun *const *)second;
    return (a->rank > 0) != (b->rank > 0) ? ORDER(b->rank, a->rank) : by_board(first, second);
}

static RankedRun **sort(Rankings *rankings, int (*compare)(const void *, const void *)) {
    for (int i = 0; i < rankings->count; i++) {
        rankings->by_board[i] = &rankings->list[i];
    }
    qsort(rankings->by_board, (size_t)rankings->count, sizeof(RankedRun *), compare);
    return rankings->by_board;
}

static void keep_only(Rankings *rankings, const bool *kept) {
    const int count = rankings->count;
    rankings->count = 0;
    for (int i = 0; i < count; i++) {
        if (kept[i]) {
            rankings->list[rankings->count++] = rankings->list[i];
        }
    }
}

static void keep_each_runs_best(Rankings *rankings, bool *kept) {
    RankedRun **rows = sort(rankings, by_run);
    for (int i = 0; i < rankings->count; i++) {
        kept[rows[i] - rankings->list] = i == 0 || compare_runs(rows[i - 1], rows[i]) != 0;
    }
    keep_only(rankings, kept);
}

static void give_ranks(Rankings *rankings) {
    RankedRun **rows = sort(rankings, by_board);
    for (int i = 0, place = 0; i < rankings->count; i++) {
        place = i > 0 && compare_boards(rows[i - 1], rows[i]) == 0 ? place + 1 : 1;
        const int places = rows[i]->built_in ? RUNS_PER_BOARD : RUNS_PER_FILE;
        rows[i]->rank = rows[i]->merit != unranked && place <= places ? place : 0;
    }
}

static void find_recent(Rankings *rankings) {
    rankings->recent_count = 0;
    for (int i = rankings->count - 1; i >= 0 && rankings->recent_count < RECENT_RUNS; i--) {
        bool is_listed = false;
        for (int newer = 0; newer < rankings->recent_count; newer++) {
            is_listed = is_listed || rankings->recent[newer]->run == rankings->list[i].run;
        }
        if (!is_listed) {
            rankings->recent[rankings->recent_count++] = &rankings->list[i];
        }
    }
}

void boards_arrange(Rankings *rankings, const Rules *rules) {
    bool *kept = allocate((size_t)rankings->count * sizeof(bool));
    rankings->by_board = allocate((size_t)rankings->count * sizeof(RankedRun *));
    for (int i = 0; i < rankings->count; i++) {
        RankedRun *row = &rankings->list[i];
        row->merit = merit_of(row, rules->rank_by);
        if (row->built_in && is_ranked_by_day(rules, level_find(rules, row->level))) {
            text_copy(row->division, sizeof row->division, division_of_day(row->seed).text);
        }
    }
    keep_each_runs_best(rankings, kept);
    give_ranks(rankings);
    find_recent(rankings);
    for (int i = 0; i < rankings->count; i++) {
        kept[i] = rankings->list[i].rank > 0;
    }
    for (int i = 0; i < rankings->recent_count; i++) {
        kept[rankings->recent[i] - rankings->list] = true;
    }
    keep_only(rankings, kept);
    find_recent(rankings);
    sort(rankings, by_place);
    free(kept);
}

Board rankings_division(const Rankings *rankings, const char *level, const char *division, bool assisted) {
    Board board = {0};
    for (int i = 0; i < rankings->count; i++) {
        const RankedRun *row = rankings->by_board[i];
        if (row->rank > 0 && row->assisted == assisted && row->built_in == (level != NULL) &&
            (!level || (text_equal(row->level, level) && text_equal(row->division, division)))) {
            board = (Board){board.list ? board.list : &rankings->by_board[i], board.count + 1};
        }
    }
    return board;
}
