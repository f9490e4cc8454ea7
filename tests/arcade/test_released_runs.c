/* Each folder in tests/fixtures/runs holds runs as a released version recorded them, with tools/record_runs.c. A
 * failure here is never mended in the fixture: docs/changing-a-game.md says how to make the change instead. */
#include "arcade/players.h"
#include "core/run_file.h"
#include "tools/level_digest.h"

#include <string.h>
#include <zlib.h>

#define RELEASES PROJECT_FOLDER "/tests/fixtures/runs"

typedef struct {
    const Rules *rules;
    cJSON *lines; /* the levels' digests, then a save and a replay of each run */
} Fixture;

static Fixture *fixtures;
static int fixture_count;

/* Each is `fixture` in the body; and `save`, whose replay is `save->next`. */
#define EACH_FIXTURE for (const Fixture *fixture = fixtures; fixture < fixtures + fixture_count; fixture++)
#define EACH_RUN for (const cJSON *save = fixture->lines->child->next; save; save = save->next->next)

static cJSON *read_lines(const char *path) {
    gzFile file = gzopen(path, "rb");
    Bytes text = {0};
    char chunk[16384];
    for (int size = 0; (size = gzread(file, chunk, sizeof chunk)) > 0;) {
        bytes_append(&text, chunk, (size_t)size);
    }
    assert_int_equal(gzclose(file), Z_OK);
    cJSON *lines = cJSON_CreateArray();
    for (const char *line = bytes_text(&text); *line; line = strchr(line, '\n') + 1) {
        assert_true(cJSON_AddItemToArray(lines, cJSON_ParseWithLength(line, strcspn(line, "\n"))));
    }
    bytes_free(&text);
    return lines;
}

static int read_fixtures(void **state) {
    (void)state;
    Listing listing = {0};
    Error error;
    assert_true(folder_list(RELEASES, (const char *const[]){".jsonl.gz", NULL}, &listing, &error));
    fixtures = allocate((size_t)listing.count * sizeof *fixtures);
    for (int i = 0; i < listing.count; i++) {
        const char *name = path_file_name(listing.files[i].name);
        const Game *game = game_find(phrase("%.*s", (int)strcspn(name, "."), name).text, &error);
        if (game) {
            fixtures[fixture_count++] =
                (Fixture){game->rules, read_lines(path_join(RELEASES, listing.files[i].name).text)};
        }
    }
    listing_free(&listing);
    assert_true(fixture_count > 0);
    return 0;
}

static int free_fixtures(void **state) {
    (void)state;
    EACH_FIXTURE {
        cJSON_Delete(fixture->lines);
    }
    free(fixtures);
    return 0;
}

static void check(bool holds, const cJSON *run, const char *what) {
    if (!holds) {
        fail_msg("%s, rules %d, level %s, seed %lld: %s", json_text(run, "game", ""),
                 (int)json_integer(run, "rules", 0), json_text(run, "level", ""),
                 (long long)json_integer(run, "seed", 0), what);
    }
}

static Replay open_replay(const Rules *rules, const cJSON *json) {
    Replay replay;
    Error error;
    check(replay_from_json(rules, json, &replay, &error), json, error.message);
    return replay;
}

static void check_verifies(const Rules *rules, const cJSON *json) {
    const Replay replay = open_replay(rules, json);
    Error error;
    check(replay_verify(&replay, &error), json, error.message);
    run_free(replay.run);
}

static void every_replay_verifies(void **state) {
    (void)state;
    EACH_FIXTURE {
        EACH_RUN {
            check_verifies(fixture->rules, save->next);
        }
    }
}

/* Takes the run, and gives the replay that it leaves. */
static cJSON *play_on(Run *run, const cJSON *whole) {
    InputLog inputs = {0};
    Error error;
    int line = 0;
    assert_true(input_log_parse(&inputs, run->rules, json_text(whole, "inputs", ""), (Input){0}, &line, &error));
    for (int tick = run->tick; tick < input_log_length(&inputs); tick++) {
        run_step(run, input_log_at(&inputs, tick));
    }
    cJSON *replay = replay_to_json(run);
    input_log_free(&inputs);
    run_free(run);
    return replay;
}

/* With the levels in reverse order, which must make no difference to a run. */
static void every_save_plays_on_as_it_did(void **state) {
    (void)state;
    static const char *const compared[] = {"rules", "tick", "status", "score", "hash", "hashes"};
    EACH_FIXTURE {
        Rules rules = *fixture->rules;
        LevelInfo reversed[MAX_LEVELS];
        for (int i = 0; i < rules.level_count; i++) {
            reversed[i] = rules.levels[rules.level_count - 1 - i];
        }
        rules.levels = reversed;
        EACH_RUN {
            Error error;
            Run *run = save_from_json(&rules, save, &error);
            check(run != NULL, save, error.message);
            check(run->replayable, save, "the save has another hash");
            cJSON *replay = play_on(run, save->next);
            for (int i = 0; i < COUNT_OF(compared); i++) {
                check(cJSON_Compare(cJSON_GetObjectItem(replay, compared[i]),
                                    cJSON_GetObjectItem(save->next, compared[i]), true),
                      save, phrase("played on, it ends with another '%s'", compared[i]).text);
            }
            /* Its level's files have been packed anew. */
            if (cJSON_HasObjectItem(replay, "files")) {
                check_verifies(&rules, replay);
            }
            cJSON_Delete(replay);
        }
    }
}

/* Recorded runs touch only a part of each level, and players' runs touch the rest. */
static void a_released_level_is_still_there_for_its_rules(void **state) {
    (void)state;
    EACH_FIXTURE {
        const cJSON *released = fixture->lines->child, *digest = NULL;
        cJSON_ArrayForEach (digest, cJSON_GetObjectItem(released, "levels")) {
            cJSON *json = cJSON_CreateObject();
            cJSON_AddStringToObject(json, "level", digest->string);
            Error error;
            Level *level = level_from_json(fixture->rules, (int)json_integer(released, "rules", 0), json, &error);
            uint64_t bits = 0;
            if (!level || !json_to_bits(digest, &bits) || level_digest(level) != bits) {
                fail_msg("%s's level '%s' is not as it was released: keep its old file in Rules.former_levels",
                         fixture->rules->id, digest->string);
            }
            level_release(level);
            cJSON_Delete(json);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_replay_verifies),
        cmocka_unit_test(every_save_plays_on_as_it_did),
        cmocka_unit_test(a_released_level_is_still_there_for_its_rules),
    };
    return cmocka_run_group_tests(tests, read_fixtures, free_fixtures);
}
