/* Scripts, saves, replays and the timeline, on a game simple enough to know the right answers for. */
#include "core/run_file.h"
#include "core/timeline.h"
#include "support/testing.h"
#include "support/walker.h"

#include <string.h>

#define RIGHT ACTION(WALK_RIGHT)

static void replace(cJSON *json, const char *name, cJSON *value) {
    assert_true(cJSON_ReplaceItemInObject(json, name, value));
}

static void a_script_reads_as_people_type_it(void **state) {
    (void)state;
    InputLog log = {0};
    Error error;
    int line = 0;
    assert_true(input_log_parse(&log, &walker_rules,
                                "# go\r\n 2  Right\r\n\r\n1\tRIGHT fire pointer = 640, 600.4 # now\r3", (Input){0},
                                &line, &error));
    Bytes text = input_log_print(&log, &walker_rules);
    assert_string_equal(text.data, "2 right\n1 right fire pointer=640,600\n3\n");
    assert_int_equal(input_log_at(&log, 5).pointer_y, 600);
    bytes_free(&text);
    input_log_free(&log);
}

static void a_bad_script_line_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"1\n2 hop", "unknown action 'hop'; walker has: left right fire"},
        {"1\nright", "a line starts with a number of ticks, not 'right'"},
        {"1\n-4 left", "not '-4'"},
        {"1\n1 pointer=5", "pointer=X,Y"},
        {"1\n99999999999 left", "longer than the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        InputLog log = {0};
        Error error;
        int line = 0;
        assert_false(input_log_parse(&log, &walker_rules, cases[i][0], (Input){0}, &line, &error));
        assert_int_equal(line, 2);
        assert_contains(error.message, cases[i][1]);
        input_log_free(&log);
    }
}

static void a_save_outlives_a_change_of_rules_but_a_replay_is_declined(void **state) {
    (void)state;
    Run *run = start_run(&walker_rules, "field", 1);
    hold(run, RIGHT, 130);
    cJSON *save = save_to_json(run);
    cJSON *record = replay_to_json(run);
    replace(save, "rules", cJSON_CreateNumber(1));
    replace(save, "inputs", cJSON_CreateString("130 an_action_since_removed"));
    replace(record, "rules", cJSON_CreateNumber(1));
    Error error;
    Run *loaded = save_from_json(&walker_rules, save, &error);
    assert_true(loaded && loaded->state->x == 130 && loaded->tick == 130 && !loaded->replayable);
    Replay replay;
    assert_false(replay_from_json(&walker_rules, record, &replay, &error));
    assert_string_equal(error.message, "recorded under version 1 of the rules; this Recess has version 2");
    replace(save, "rules", cJSON_CreateNumber(3));
    assert_null(save_from_json(&walker_rules, save, &error));
    assert_contains(error.message, "newer version");
    cJSON_Delete(save);
    cJSON_Delete(record);
    run_free(loaded);
    run_free(run);
}

static void step_back(GameState *state, const GameLevel *level) {
    (void)level;
    state->x -= 1;
}

static void only_a_save_from_older_rules_is_adapted(void **state) {
    (void)state;
    Rules rules = walker_rules;
    LevelFormat format = *rules.format;
    format.refit_state = step_back;
    rules.format = &format;
    Run *run = start_run(&rules, "field", 1);
    hold(run, RIGHT, 130);
    cJSON *save = save_to_json(run);
    for (int version = 1; version <= rules.version; version++) {
        Error error;
        replace(save, "rules", cJSON_CreateNumber(version));
        Run *loaded = save_from_json(&rules, save, &error);
        assert_true(loaded && loaded->state->x == (version == rules.version ? 130 : 129));
        run_free(loaded);
    }
    cJSON_Delete(save);
    run_free(run);
}

static void a_save_carries_its_level_files_but_not_the_users_folders(void **state) {
    (void)state;
    const Path number = scratch_file("number.txt", "70");
    const Path level = scratch_file("mine.walk", "@number.txt");
    Run *run = start_run(&walker_rules, level.text, 1);
    hold(run, RIGHT, 5);
    cJSON *json = replay_to_json(run);
    Bytes text = json_print(json);
    assert_null(strstr(text.data, "recess-test"));
    file_remove(number.text);
    file_remove(level.text);
    Replay replay;
    Error error;
    assert_true(replay_from_json(&walker_rules, json, &replay, &error) && replay_verify(&replay, &error));
    assert_int_equal(replay.run->state->x, 75);
    bytes_free(&text);
    cJSON_Delete(json);
    run_free(replay.run);
    run_free(run);
}

static void walk(Run *run, Timeline *timeline, ActionSet actions, int ticks) {
    timeline_forget_after(timeline, run->tick);
    for (int i = 0; i < ticks; i++) {
        hold(run, actions, 1);
        timeline_note(timeline, run);
    }
}

static void playing_on_after_a_rewind_records_the_new_path(void **state) {
    (void)state;
    Run *run = start_run(&walker_rules, "field", 1);
    Timeline *timeline = timeline_new(run, TIMELINE_RECENT);
    walk(run, timeline, RIGHT, 9000);
    assert_in_range(9000 - timeline_start(timeline), REWIND_SECONDS * TICKS_PER_SECOND, 3000);
    timeline_seek(timeline, run, 7001);
    assert_int_equal(run->state->x, 7001);
    walk(run, timeline, ACTION(WALK_LEFT), 500);
    timeline_seek(timeline, run, 7101);
    assert_int_equal(run->state->x, 6901);
    Replay replay = replay_of_run(run);
    Error error;
    assert_true(replay_verify(&replay, &error));
    assert_int_equal(replay.run->tick, 7101);
    run_free(replay.run);
    timeline_free(timeline);
    run_free(run);
}

static void a_whole_timeline_reaches_every_tick_and_stops_short_of_flights(void **state) {
    (void)state;
    Run *run = start_run(&walker_rules, "field", 1);
    Timeline *timeline = timeline_new(run, TIMELINE_WHOLE);
    walk(run, timeline, RIGHT, 9000);
    walk(run, timeline, ACTION(WALK_FIRE), 100);
    walk(run, timeline, RIGHT, 10);
    for (int tick = 9000; tick >= 0; tick -= 375) {
        timeline_seek(timeline, run, tick);
        assert_true(run->tick == tick && run->state->x == tick);
    }
    timeline_seek(timeline, run, 9100);
    assert_int_equal(run->tick, 9000);
    timeline_seek(timeline, run, 9105);
    assert_int_equal(run->state->x, 9005);
    timeline_free(timeline);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_reads_as_people_type_it),
        cmocka_unit_test(a_bad_script_line_is_named),
        cmocka_unit_test(a_save_outlives_a_change_of_rules_but_a_replay_is_declined),
        cmocka_unit_test(only_a_save_from_older_rules_is_adapted),
        cmocka_unit_test(a_save_carries_its_level_files_but_not_the_users_folders),
        cmocka_unit_test(playing_on_after_a_rewind_records_the_new_path),
        cmocka_unit_test(a_whole_timeline_reaches_every_tick_and_stops_short_of_flights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
