/* The rally mode's targets, multiplier and clock. */
#include "games/squash/rules/drill.h"
#include "squash/sparring.h"

static Run *start_rally(uint32_t seed) { return start_run(&squash_rules, "rally", seed); }

/* Sends a shot straight at the wall, and returns what it scored. */
static int score_of_shot(Run *run, Shot shot, float x) {
    const int before = run->state->drill.score;
    feed_ball(run, SIDE_HOME, vec(x, 100), 0);
    squash_ball_launch(&run->state->ball, shot, 1, 0);
    await_event(run, EVENT_FRONT_WALL);
    return run->state->drill.score - before;
}

static int break_target(Run *run, bool golden) {
    run->state->drill.targets[0].golden = golden;
    const Target target = run->state->drill.targets[0];
    return score_of_shot(run, target.shot, target_x(target));
}

static void a_target_needs_its_row_and_its_column(void **unused) {
    (void)unused;
    Run *run = start_rally(1);
    for (int i = 0; i < TARGET_COUNT; i++) {
        run->state->drill.targets[i] = (Target){.column = i, .shot = i == 2 ? SHOT_LOB : SHOT_DROP};
    }
    assert_int_equal(score_of_shot(run, SHOT_DRIVE, 0), 0);
    assert_int_equal(score_of_shot(run, SHOT_LOB, 64), 0);
    assert_int_equal(score_of_shot(run, SHOT_LOB, 63), 100);
    run_free(run);
}

static void the_multiplier_rises_to_five_and_falls_with_the_ball(void **unused) {
    (void)unused;
    Run *run = start_rally(1);
    static const int scores[] = {100, 200, 300, 400, 500, 500};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        assert_int_equal(break_target(run, false), scores[i]);
    }
    lose_point(run, SIDE_HOME);
    assert_int_equal(run->state->turn, SIDE_HOME);
    assert_int_equal(break_target(run, false), 100);
    run_free(run);
}

static void gold_scores_triple_and_adds_three_seconds(void **unused) {
    (void)unused;
    Run *run = start_rally(1);
    run->state->drill.ticks_left = 600;
    assert_int_equal(break_target(run, true), 300);
    assert_int_equal(run->state->drill.ticks_left, 780);
    run_free(run);
}

static void the_clock_starts_with_the_first_serve_and_ends_the_run(void **unused) {
    (void)unused;
    Run *run = start_rally(1);
    hold(run, 0, 100);
    assert_int_equal(run->state->drill.ticks_left, 75 * TICKS_PER_SECOND);
    hold(run, ACTION(ACT_DRIVE), 1);
    hold(run, 0, 2 * RALLY_TICKS);
    assert_int_equal(run->tick, 100 + 75 * TICKS_PER_SECOND);
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    run_free(run);
}

static void targets_never_share_a_place_and_three_stars_can_be_had(void **unused) {
    (void)unused;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Run *run = start_rally(seed);
        const Target *targets = run->state->drill.targets;
        while (!run_is_over(run)) {
            run_bot_until(run, run->tick + 20);
            for (int i = 0; i < TARGET_COUNT; i++) {
                assert_int_equal(squash_drill_target_at(&run->state->drill, targets[i].shot, target_x(targets[i])), i);
            }
        }
        assert_int_equal(run_summary(run).status, STATUS_WON);
        assert_int_equal(run_summary(run).stars, 3);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_needs_its_row_and_its_column),
        cmocka_unit_test(the_multiplier_rises_to_five_and_falls_with_the_ball),
        cmocka_unit_test(gold_scores_triple_and_adds_three_seconds),
        cmocka_unit_test(the_clock_starts_with_the_first_serve_and_ends_the_run),
        cmocka_unit_test(targets_never_share_a_place_and_three_stars_can_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
