#include "app/store/scores.h"

#include "base/memory.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <string.h>

static const Field score_fields[] = {
    FIELD_BITS(RunScore, id),
    FIELD_TEXT(RunScore, level),
    FIELD_BOOL(RunScore, built_in),
    FIELD_BOOL(RunScore, assisted),
    FIELD_TEXT(RunScore, name),
    FIELD_ENUM(RunScore, status, status_names),
    FIELD_NUMBER(RunScore, score, -9e15, 9e15),
    FIELD_NUMBER(RunScore, date, -1e11, 1e11),
    FIELD_NUMBER(RunScore, ticks, 0, INT32_MAX),
    FIELD_NUMBER(RunScore, stars, 0, 3),
    FIELD_NUMBER(RunScore, seed, 0, UINT32_MAX),
    FIELD_NUMBER(RunScore, rules_version, 0, INT32_MAX),
    FIELDS_END,
};

struct Reading {
    Scores scores;
};

static StoredFile scores_file(const Store *store, const Rules *rules) {
    return (StoredFile){
        store_path(store, phrase("%s/scores.json", rules->id).text), {"recess-scores", 1}, .description = N_("scores")};
}

static StoredFile replay_file(const Store *store, const Rules *rules, uint64_t id) {
    return (StoredFile){store_path(store, phrase("%s/replays/%016" PRIx64 ".json", rules->id, id).text), replay_format,
                        .description = N_("a replay")};
}

static RunScore *append(Scores *scores) {
    scores->list = reserve(scores->list, &scores->capacity, scores->count + 1, sizeof(RunScore));
    return memset(&scores->list[scores->count++], 0, sizeof(RunScore));
}

static bool read_scores(const cJSON *document, Reading *reading, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(document, "scores");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, list) {
        if (!fields_from_json(score_fields, entry, append(&reading->scores), error)) {
            scores_free(&reading->scores);
            return false;
        }
    }
    return cJSON_IsArray(list) || fail(error, tr("'%s' is missing or damaged"), "scores");
}

Scores scores_load(Store *store, const Rules *rules) {
    const StoredFile file = scores_file(store, rules);
    Reading reading = {0};
    store_read(store, &file, read_scores, &reading);
    return reading.scores;
}

void scores_free(Scores *scores) {
    free(scores->list);
    *scores = (Scores){0};
}

static bool beats(const Rules *rules, const RunScore *a, const RunScore *b) {
    return rules->rank_by == RANK_BY_TIME ? a->ticks < b->ticks : a->score > b->score;
}

Board scores_ranked(const Scores *scores, const Rules *rules, const char *level, bool assisted) {
    Board board = {0};
    for (const RunScore *score = scores->list; score && score < scores->list + scores->count; score++) {
        if (!score->built_in || score->assisted != assisted || !text_equal(score->level, level) ||
            (score->status != STATUS_WON && (rules->rank_by != RANK_BY_SCORE || score->score <= 0))) {
            continue;
        }
        int place = board.count;
        for (; place > 0 && beats(rules, score, board.list[place - 1]); place--) {
            board.list[min_int(place, SCORES_PER_BOARD - 1)] = board.list[min_int(place, SCORES_PER_BOARD) - 1];
        }
        if (place < SCORES_PER_BOARD) {
            board.list[place] = score;
            board.count = min_int(board.count + 1, SCORES_PER_BOARD);
        }
    }
    return board;
}

Board scores_recent(const Scores *scores) {
    Board board = {.count = min_int(scores->count, RECENT_SCORES)};
    for (int i = 0; i < board.count; i++) {
        board.list[i] = &scores->list[scores->count - 1 - i];
    }
    return board;
}

static int rank_of(const Scores *scores, const Rules *rules, const RunScore *score) {
    const Board board = scores_ranked(scores, rules, score->level, score->assisted);
    for (int i = 0; i < board.count; i++) {
        if (board.list[i] == score) {
            return i + 1;
        }
    }
    return 0;
}

/* A new score can push out only the one that stops being recent, and some of its own board. */
static bool is_pushed_out(const Scores *scores, const Rules *rules, int index) {
    const RunScore *score = &scores->list[index];
    const int first_recent = scores->count - RECENT_SCORES;
    const bool at_risk = index == first_recent - 1 || text_equal(score->level, scores->list[scores->count - 1].level);
    return index < first_recent && at_risk && rank_of(scores, rules, score) == 0;
}

static void write_scores(Store *store, const Rules *rules, const Scores *scores, FileLock lock) {
    const StoredFile file = scores_file(store, rules);
    cJSON *document = document_new(file.format);
    cJSON *list = cJSON_AddArrayToObject(document, "scores");
    for (int i = 0; i < scores->count; i++) {
        if (!is_pushed_out(scores, rules, i)) {
            cJSON_AddItemToArray(list, fields_to_json(score_fields, &scores->list[i]));
        }
    }
    store_write(store, &file, document, lock);
    for (int i = 0; i < scores->count; i++) {
        if (is_pushed_out(scores, rules, i)) {
            const StoredFile replay = replay_file(store, rules, scores->list[i].id);
            store_remove(store, &replay);
        }
    }
}

Placing scores_add(Store *store, const Run *run, const char *player_name) {
    const Rules *rules = run->rules;
    const StoredFile file = scores_file(store, rules);
    const FileLock lock = store_lock(store, &file);
    Scores scores = scores_load(store, rules);
    const Summary summary = run_summary(run);
    RunScore *score = append(&scores);
    *score = (RunScore){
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
        const StoredFile replay = replay_file(store, rules, score->id);
        store_write(store, &replay, replay_to_json(run), NO_LOCK);
    }
    const Placing placing = {score->id, rank_of(&scores, rules, score)};
    write_scores(store, rules, &scores, lock);
    scores_free(&scores);
    return placing;
}

void scores_rename(Store *store, const Rules *rules, uint64_t id, const char *player_name) {
    const StoredFile file = scores_file(store, rules);
    const FileLock lock = store_lock(store, &file);
    Scores scores = scores_load(store, rules);
    for (int i = 0; i < scores.count; i++) {
        if (scores.list[i].id == id) {
            text_copy(scores.list[i].name, sizeof scores.list[i].name, player_name);
        }
    }
    write_scores(store, rules, &scores, lock);
    scores_free(&scores);
}

bool scores_open_replay(Store *store, const Rules *rules, const RunScore *score, Replay *replay, Error *error) {
    const StoredFile file = replay_file(store, rules, score->id);
    if (!store_has(store, &file)) {
        return fail(error, "%s", tr("This run has no replay."));
    }
    cJSON *json = json_read_file(file.path.text, error);
    const bool opened = json && replay_from_json(rules, json, replay, error);
    cJSON_Delete(json);
    return opened;
}
