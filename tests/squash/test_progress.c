/* Climbing the ladder, and the achievements. */
#include "core/progress.h"
#include "games/squash/rules/progress.h"
#include "squash/sparring.h"
#include "tools/careers.h"

static Run *start_with(const Progress *progress, const char *mode) {
    Error error;
    Level *level = level_open(&squash_rules, mode, &error);
    Run *run = progress_start_run(progress, level, 1);
    level_release(level);
    return run;
}

static void finish(Progress *progress, Run *run) {
    count_new_run(progress, run);
    run_free(run);
}

static Who play_match(Progress *progress, int winner, int points_conceded) {
    Run *run = start_with(progress, "match");
    const Who opponent = run->state->players[SIDE_AWAY].who;
    win_game(run, winner, points_conceded);
    win_game(run, winner, points_conceded);
    finish(progress, run);
    return opponent;
}

static void assert_awards(Progress *progress, const char *name) {
    uint32_t expected = 0;
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        expected |= (uint32_t)text_equal(squash_achievements[i].name, name) << i;
    }
    assert_int_not_equal(expected, 0);
    assert_int_equal(progress_award(&squash_rules, progress), expected);
}

static void a_win_leads_to_the_next_rung_and_a_loss_does_not(void **unused) {
    (void)unused;
    Progress progress = progress_new(&squash_rules);
    for (int rung = 0; rung < LADDER_RUNGS; rung++) {
        assert_int_equal(play_match(&progress, SIDE_AWAY, 0), rung);
        assert_int_equal(squash_rungs_beaten(progress.own), rung);
        assert_int_equal(play_match(&progress, SIDE_HOME, 5 + rung % 2), rung);
        assert_int_equal(progress.own->stars[rung], 3 - rung % 2);
        assert_int_equal(squash_next_level(&progress, MODE_MATCH), rung + 1 < LADDER_RUNGS ? MODE_MATCH : -1);
        if (rung == 0) {
            assert_awards(&progress, "first_rung");
        }
    }
    assert_awards(&progress, "champion");
    progress_free(&progress);
}

static void the_other_achievements_are_earned_by_their_feats(void **unused) {
    (void)unused;
    Progress progress = progress_new(&squash_rules);
    Run *run = start_with(&progress, "match");
    win_game(run, SIDE_HOME, 0);
    finish(&progress, run);
    assert_awards(&progress, "whitewash");

    run = start_with(&progress, "classic");
    run_bot_until(run, MAX_RUN_TICKS);
    finish(&progress, run);
    assert_awards(&progress, "old_school");

    run = start_with(&progress, "rally");
    run_bot_until(run, MAX_RUN_TICKS);
    finish(&progress, run);
    assert_awards(&progress, "wall_breaker");

    /* A beginner can earn it, within a few matches against the patient Mabel. */
    for (uint32_t seed = 1; seed <= 5; seed++) {
        run = start_match(WHO_MABEL, seed);
        play_as(run, person_of(SKILL_BEGINNER), seed);
        finish(&progress, run);
    }
    assert_awards(&progress, "long_rally");
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_leads_to_the_next_rung_and_a_loss_does_not),
        cmocka_unit_test(the_other_achievements_are_earned_by_their_feats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
