#include "app/player/rankings.h"

#include "base/memory.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <string.h>

static const Field score_fields[] = {
    FIELD_BITS(RankedRun, id),
    FIELD_TEXT(RankedRun, level),
    FIELD_BOOL(RankedRun, built_in),
    FIELD_BOOL(RankedRun, assisted),
    FIELD_TEXT(RankedRun, name),
    FIELD_ENUM(RankedRun, status, status_names),
    FIELD_NUMBER(RankedRun, score, -9e15, 9e15),
    FIELD_NUMBER(RankedRun, date, -1e11, 1e11),
    FIELD_NUMBER(RankedRun, ticks, 0, INT32_MAX),
    FIELD_NUMBER(RankedRun, stars, 0, 3),
    FIELD_NUMBER(RankedRun, seed, 0, UINT32_MAX),
    FIELD_NUMBER(RankedRun, rules_version, 0, INT32_MAX),
    FIELDS_END,
};

struct Reading {
    Rankings scores;
};

static StoredFile rankings_file(const Storage *storage, const Rules *rules) {
    return (StoredFile){storage_path(storage, phrase("%s/scores.json", rules->id).text),
                        {"recess-scores", 1},
                        .description = N_("scores")};
}

static StoredFile replay_file(const Storage *storage, const Rules *rules, uint64_t id) {
    return (StoredFile){storage_path(storage, phrase("%s/replays/%016" PRIx64 ".json", rules->id, id).text),
                        replay_format, .description = N_("a replay")};
}

static RankedRun *append(Rankings *scores) {
    scores->list = reserve(scores->list, &scores->capacity, scores->count + 1, sizeof(RankedRun));
    return memset(&scores->list[scores->count++], 0, sizeof(RankedRun));
}

static bool read_scores(const cJSON *document, Reading *reading, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(document, "scores");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, list) {
        if (!fields_from_json(score_fields, entry, append(&reading->scores), error)) {
            rankings_free(&reading->scores);
            return false;
        }
    }
    return cJSON_IsArray(list) || fail(error, tr("'%s' is missing or damaged"), "scores");
}

Rankings rankings_load(Storage *storage, const Rules *rules) {
    const StoredFile file = rankings_file(storage, rules);
    Reading reading = {0};
    storage_read(storage, &file, read_scores, &reading);
    return reading.scores;
}

void rankings_free(Rankings *scores) {
    free(scores->list);
    *scores = (Rankings){0};
}

static bool beats(const Rules *rules, const RankedRun *a, const RankedRun *b) {
    return rules->rank_by == RANK_BY_TIME ? a->ticks < b->ticks : a->score > b->score;
}

Board rankings_board(const Rankings *scores, const Rules *rules, const char *level, bool assisted) {
    Board board = {0};
    for (const RankedRun *score = scores->list; score && score < scores->list + scores->count; score++) {
        if (!score->built_in || score->assisted != assisted || !text_equal(score->level, level) ||
            (score->status != STATUS_WON && (rules->rank_by != RANK_BY_SCORE || score->score <= 0))) {
            continue;
        }
        int place = board.count;
        for (; place > 0 && beats(rules, score, board.list[place - 1]); place--) {
            board.list[min_int(place, RUNS_PER_BOARD - 1)] = board.list[min_int(place, RUNS_PER_BOARD) - 1];
        }
        if (place < RUNS_PER_BOARD) {
            board.list[place] = score;
            board.count = min_int(board.count + 1, RUNS_PER_BOARD);
        }
    }
    return board;
}

Board rankings_recent(const Rankings *scores) {
    Board board = {.count = min_int(scores->count, RECENT_RUNS)};
    for (int i = 0; i < board.count; i++) {
        board.list[i] = &scores->list[scores->count - 1 - i];
    }
    return board;
}

static int rank_of(const Rankings *scores, const Rules *rules, const RankedRun *score) {
    const Board board = rankings_board(scores, rules, score->level, score->assisted);
    for (int i = 0; i < board.count; i++) {
        if (board.list[i] == score) {
            return i + 1;
        }
    }
    return 0;
}

/* A new score can push out only the one that stops being recent, and some of its own board. */
static bool is_pushed_out(const Rankings *scores, const Rules *rules, int index) {
    const RankedRun *score = &scores->list[index];
    const int first_recent = scores->count - RECENT_RUNS;
    const bool at_risk = index == first_recent - 1 || text_equal(score->level, scores->list[scores->count - 1].level);
    return index < first_recent && at_risk && rank_of(scores, rules, score) == 0;
}

static void write_scores(Storage *storage, const Rules *rules, const Rankings *scores, FileLock lock) {
    const StoredFile file = rankings_file(storage, rules);
    cJSON *document = document_new(file.format);
    cJSON *list = cJSON_AddArrayToObject(document, "scores");
    for (int i = 0; i < scores->count; i++) {
        if (!is_pushed_out(scores, rules, i)) {
            cJSON_AddItemToArray(list, fields_to_json(score_fields, &scores->list[i]));
        }
    }
    storage_write(storage, &file, document, lock);
    for (int i = 0; i < scores->count; i++) {
        if (is_pushed_out(scores, rules, i)) {
            const StoredFile replay = replay_file(storage, rules, scores->list[i].id);
            storage_remove(storage, &replay);
        }
    }
}

Placing rankings_add(Storage *storage, const Run *run, const char *player_name) {
    const Rules *rules = run->rules;
    const StoredFile file = rankings_file(storage, rules);
    const FileLock lock = storage_lock(storage, &file);
    Rankings scores = rankings_load(storage, rules);
    const Summary summary = run_summary(run);
    RankedRun *score = append(&scores);
    *score = (RankedRun){
        .id = clock_unique_bits(),
        .built_in = run->recording.level->source.index >= 0,
        .assisted = run_is_assisted(run),
        .status = summary.status,
        .score = summary.score,
        .date = clock_now(),
        .ticks = run->tick,
        .stars = summary.stars,
        .seed = run->recording.seed,
        .rules_version = run->replayable ? rules->version : 0,
    };
    text_copy(score->level, sizeof score->level, path_file_name(run->recording.level->source.name));
    text_copy(score->name, sizeof score->name, player_name);
    if (run->replayable) {
        const StoredFile replay = replay_file(storage, rules, score->id);
        storage_write(storage, &replay, replay_to_json(run), NO_LOCK);
    }
    const Placing placing = {score->id, rank_of(&scores, rules, score)};
    write_scores(storage, rules, &scores, lock);
    rankings_free(&scores);
    return placing;
}

void rankings_rename(Storage *storage, const Rules *rules, uint64_t id, const char *player_name) {
    const StoredFile file = rankings_file(storage, rules);
    const FileLock lock = storage_lock(storage, &file);
    Rankings scores = rankings_load(storage, rules);
    for (int i = 0; i < scores.count; i++) {
        if (scores.list[i].id == id) {
            text_copy(scores.list[i].name, sizeof scores.list[i].name, player_name);
        }
    }
    write_scores(storage, rules, &scores, lock);
    rankings_free(&scores);
}

bool rankings_open_replay(Storage *storage, const Rules *rules, const RankedRun *score, Replay *replay, Error *error) {
    const StoredFile file = replay_file(storage, rules, score->id);
    if (!storage_has(storage, &file)) {
        return fail(error, "%s", tr("This run has no replay."));
    }
    cJSON *json = json_read_file(file.path.text, error);
    const bool opened = json && replay_from_json(rules, json, replay, error);
    cJSON_Delete(json);
    return opened;
}
