/* What must hold for every game, run over the list of games. */
#include "app/catalogue/games.h"
#include "arcade/players.h"
#include "core/progress.h"
#include "core/run_file.h"
#include "core/timeline.h"
#include "tools/careers.h"

#include <string.h>

enum { LENGTH = 1500 };

static void check(bool holds, const Run *run, const char *what) {
    if (!holds) {
        fail_msg("%s, level %s, tick %d: %s", run->rules->id, run->recording.level->source.name, run->tick, what);
    }
}

/* Through the text, as a file would go. */
static cJSON *reprint(cJSON *json) {
    Bytes text = json_print(json);
    cJSON_Delete(json);
    json = cJSON_Parse(text.data);
    bytes_free(&text);
    return json;
}

static Run *save_and_load(const Run *run) {
    Error error;
    cJSON *json = reprint(save_to_json(run));
    Run *loaded = save_from_json(run->rules, json, &error);
    cJSON_Delete(json);
    check(loaded != NULL, run, error.message);
    return loaded;
}

static void the_same_seed_and_input_give_the_same_hash(void **state) {
    (void)state;
    for (Sample sample = {0}; next_sample(&sample);) {
        Run *first = start_sample(sample, 7);
        Run *second = start_sample(sample, 7);
        Run *idle = start_sample(sample, 7);
        play_sample(first, sample, LENGTH);
        play_sample(second, sample, LENGTH);
        hold(idle, 0, first->tick);
        check(run_hash(first) == run_hash(second), first, "two runs differ");
        check(run_hash(first) != run_hash(idle), first, "the input made no difference");
        run_free(first);
        run_free(second);
        run_free(idle);
    }
}

static void saving_at_many_ticks_and_resuming_equals_an_unbroken_run(void **state) {
    (void)state;
    for (Sample sample = {0}; next_sample(&sample);) {
        Run *unbroken = start_sample(sample, 3);
        Run *broken = start_sample(sample, 3);
        int saves_in_flight = 0;
        for (int tick = 1; tick < LENGTH && !run_is_over(unbroken); tick += 1 + tick % 53) {
            play_sample(unbroken, sample, tick);
            play_sample(broken, sample, tick);
            Run *loaded = save_and_load(broken);
            run_free(broken);
            broken = loaded;
            check(broken->tick == unbroken->tick && run_hash(broken) == run_hash(unbroken) && broken->replayable,
                  broken, "the resumed run differs");
            saves_in_flight += !run_at_rest(broken);
        }
        check(saves_in_flight > 0 || !broken->rules->runtime, broken, "no save fell in a flight");
        run_free(unbroken);
        run_free(broken);
    }
}

static bool verifies(const Rules *rules, const cJSON *json) {
    Replay replay = {0};
    Error error;
    const bool verified = replay_from_json(rules, json, &replay, &error) && replay_verify(&replay, &error);
    run_free(replay.run);
    return verified;
}

static bool verifies_with(const Rules *rules, const cJSON *json, const char *name, cJSON *value) {
    cJSON *altered = cJSON_Duplicate(json, true);
    assert_true(cJSON_ReplaceItemInObject(altered, name, value));
    const bool verified = verifies(rules, altered);
    cJSON_Delete(altered);
    return verified;
}

static void a_replay_verifies_and_an_altered_one_does_not(void **state) {
    (void)state;
    for (Sample sample = {0}; next_sample(&sample);) {
        Run *run = start_sample(sample, 5);
        play_sample(run, sample, LENGTH / 2);
        const Rules *rules = run->rules;
        cJSON *json = reprint(replay_to_json(run));
        check(verifies(rules, json), run, "its replay does not verify");
        check(!verifies_with(rules, json, "inputs", cJSON_CreateString(phrase("%d", run->tick).text)), run,
              "other inputs verify");
        check(!verifies_with(rules, json, "score", cJSON_CreateNumber((double)run_summary(run).score + 1)), run,
              "another score verifies");
        cJSON *hashes = cJSON_Duplicate(cJSON_GetObjectItem(json, "hashes"), true);
        if (!cJSON_InsertItemInArray(hashes, 0, json_from_bits(0)) || cJSON_GetArraySize(hashes) > 1) {
            cJSON_DeleteItemFromArray(hashes, 1);
        }
        check(!verifies_with(rules, json, "hashes", hashes), run, "another hash verifies");
        cJSON_Delete(json);
        run_free(run);
    }
}

static void thirty_seconds_can_be_rewound_to_the_very_states_that_were(void **state) {
    (void)state;
    enum { TICKS = 60 * TICKS_PER_SECOND };
    static uint64_t hashes[TICKS + 1];
    for (Sample sample = {0}; next_sample(&sample);) {
        Run *run = start_sample(sample, 2);
        Timeline *timeline = timeline_new(run, TIMELINE_RECENT);
        for (hashes[0] = run_hash(run); run->tick < TICKS && !run_is_over(run); hashes[run->tick] = run_hash(run)) {
            play_sample(run, sample, run->tick + 1);
            timeline_note(timeline, run);
        }
        const int end = run->tick;
        for (int back = 0; back <= 30 * TICKS_PER_SECOND; back += 45) {
            const int wanted = max_int(end - back, timeline_start(timeline));
            timeline_seek(timeline, run, end - back);
            check(run_hash(run) == hashes[run->tick] &&
                      (run->tick == wanted || (run->rules->runtime && run->tick < wanted)),
                  run, "rewound to another state");
        }
        check(run->tick <= max_int(end - 30 * TICKS_PER_SECOND, 0), run, "could not rewind that far");
        timeline_free(timeline);
        run_free(run);
    }
}

static void any_play_on_any_level_stays_within_the_field_ranges(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Rules *rules = game->rules;
        for (int level = 0; level < rules->level_count; level++) {
            Run *run = start_run(rules, rules->levels[level].name, (uint32_t)level);
            Error error;
            while (run->tick < 600 && !run_is_over(run)) {
                run_step(run, flailing_input(rules, run->tick, level));
                check(fields_check(rules->state_fields, run->state, &error), run, error.message);
                check(!rules->validate || rules->validate(run->state, run->level, &error), run, error.message);
            }
            Progress progress = progress_new(rules);
            count_new_run(&progress, run);
            check(fields_check(career_of(rules)->progress_fields, progress.own, &error), run, error.message);
            progress_free(&progress);
            run_free(run);
        }
    }
}

static void the_tables_are_complete(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Rules *rules = game->rules;
        assert_in_range(rules->action_count, 1, MAX_ACTIONS);
        assert_in_range(rules->player_count, 1, MAX_PLAYERS);
        for (int i = 0; i < rules->action_count; i++) {
            assert_null(strpbrk(rules->actions[i].name, "0123456789"));
            assert_int_equal(!rules->actions[i].second.label,
                             !rules->actions[0].second.label || !rules->actions[i].label);
        }
        assert_in_range(rules->level_count, 1, MAX_LEVELS);
        assert_in_range(career_of(rules)->achievement_count, 0, MAX_ACHIEVEMENTS);
        assert_in_range(game->view->card.demo_level, 0, rules->level_count - 1);
        /* The example game does without what the finished ones must have. */
        assert_true(GAME_COUNT == 1 || (game->view->help.page_count > 0 && game->view->menus.tune && game->view->tune));
        for (int i = 0; i < game->view->help.page_count; i++) {
            assert_non_null(game->view->help.pages[i].illustrate);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_and_input_give_the_same_hash),
        cmocka_unit_test(saving_at_many_ticks_and_resuming_equals_an_unbroken_run),
        cmocka_unit_test(a_replay_verifies_and_an_altered_one_does_not),
        cmocka_unit_test(thirty_seconds_can_be_rewound_to_the_very_states_that_were),
        cmocka_unit_test(any_play_on_any_level_stays_within_the_field_ranges),
        cmocka_unit_test(the_tables_are_complete),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
