/* What the table of rules allows a game: four players, many levels, and doing without its optional parts. */
#include "core/progress.h"
#include "support/testing.h"
#include "support/walker.h"

static void a_script_holds_four_players_with_the_most_actions(void **state) {
    (void)state;
    Action actions[MAX_ACTIONS] = {0};
    for (int i = 0; i < MAX_ACTIONS; i++) {
        actions[i].name = i == 0 ? "first" : i == MAX_ACTIONS - 1 ? "last" : "other";
    }
    const Rules rules = {.id = "crowd", .actions = actions, .action_count = MAX_ACTIONS, .player_count = MAX_PLAYERS};
    static const char script[] = "2 first last2 first3 last4\n1 pointer3=5,6\n1 pointer=5,6\n";
    InputLog log = {0};
    Error error;
    int line = 0;
    assert_true(input_log_parse(&log, &rules, script, (Input){0}, &line, &error));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        assert_int_equal(actions_of_player(input_log_at(&log, 0).held, player, MAX_ACTIONS),
                         ACTION(player % 2 ? MAX_ACTIONS - 1 : 0));
    }
    assert_int_equal(input_log_at(&log, 2).pointing_player, 2);
    Bytes text = input_log_print(&log, &rules);
    assert_string_equal(text.data, script);
    bytes_free(&text);
    assert_false(input_log_parse(&log, &rules, "1 first1", (Input){0}, &line, &error));
    assert_false(input_log_parse(&log, &rules, "1 first5", (Input){0}, &line, &error));
    assert_false(input_log_parse(&log, &walker_rules, "1 left2", (Input){0}, &line, &error));
    input_log_free(&log);
}

/* Wins the level, and returns the progress as it reads back from its file. */
static Progress progress_after_winning(const Rules *rules, const char *level) {
    Run *run = start_run(rules, level, 1);
    hold(run, ACTION(WALK_RIGHT), 10000);
    Progress progress = progress_new(rules);
    progress_note_run(&progress, run, true);
    progress_award(rules, &progress);
    cJSON *json = cJSON_CreateObject();
    progress_to_json(rules, &progress, json);
    Progress loaded = progress_new(rules);
    Error error;
    assert_true(progress_from_json(rules, json, &loaded, &error));
    cJSON_Delete(json);
    progress_free(&progress);
    run_free(run);
    return loaded;
}

static void a_game_may_have_150_levels(void **state) {
    (void)state;
    enum { COUNT = 150 };
    static Phrase names[COUNT];
    static LevelInfo levels[COUNT];
    for (int i = 0; i < COUNT; i++) {
        names[i] = phrase("field-%d", i + 1);
        levels[i] = (LevelInfo){names[i].text, "Field", .seed = SEED_FIXED};
    }
    Rules rules = walker_rules;
    rules.levels = levels;
    rules.level_count = COUNT;
    assert_in_range(rules.level_count, 1, MAX_LEVELS);
    Progress progress = progress_after_winning(&rules, "field-149");
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(progress.levels[i].cleared, i == 148);
    }
    assert_true(progress_level_is_open(&progress, 149));
    assert_false(progress_level_is_open(&progress, 100));
    progress_free(&progress);
}

static void a_game_with_no_career_still_has_its_records_kept(void **state) {
    (void)state;
    Rules rules = walker_rules;
    rules.career = NULL;
    Progress progress = progress_after_winning(&rules, "field");
    assert_int_equal(progress.levels[0].best_score, 10000);
    progress_free(&progress);
}

static void a_game_with_no_bot_gets_one_that_presses_nothing(void **state) {
    (void)state;
    assert_null(walker_rules.bot);
    Run *run = start_run(&walker_rules, "field", 1);
    hold(run, ACTION(WALK_RIGHT), 1);
    run_bot_until(run, 10);
    assert_true(run->tick == 10 && run->input.held == 0);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_holds_four_players_with_the_most_actions),
        cmocka_unit_test(a_game_may_have_150_levels),
        cmocka_unit_test(a_game_with_no_career_still_has_its_records_kept),
        cmocka_unit_test(a_game_with_no_bot_gets_one_that_presses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
