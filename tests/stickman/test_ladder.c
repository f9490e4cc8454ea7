#include "stickman/arena.h"

/* The Up key is bound to both. */
enum { CLIMB = ACTION(ACTION_UP), UP_KEY = CLIMB | JUMP };

static const char tower[] = "........./"
                            "........./"
                            "........./"
                            "...#H#.../"
                            "....H..../"
                            "....H..../"
                            "....H..../"
                            "....H..../"
                            "....H..../"
                            "...SH..../"
                            "#########/";

static Run *at_the_foot(void) {
    Run *run = arena(tower);
    figure_of(run)->x = 4 * TILE - 10 * UNIT;
    return run;
}

static void he_climbs_at_one_speed_and_stays_where_he_stops(void **unused) {
    (void)unused;
    Run *run = at_the_foot();
    hold(run, CLIMB, 30);
    hold(run, 0, 60);
    assert_int_equal(feet_of(run), 10 * TILE - 30 * CLIMB_SPEED);
    assert_int_equal(box_centre(figure_box(figure_of(run))).x, 4 * TILE + TILE / 2);
    hold(run, DOWN, 10);
    assert_int_equal(feet_of(run), 10 * TILE - 30 * CLIMB_SPEED + 10 * DESCENT_SPEED);
    hold(run, DOWN, 30);
    assert_true(figure_of(run)->grounded && !figure_of(run)->climb.on);
    run_free(run);
}

static void the_up_key_climbs_a_ladder_and_jumps_elsewhere(void **unused) {
    (void)unused;
    Run *run = at_the_foot();
    assert_int_equal(hold_until(run, UP_KEY, EVENT_JUMP, 20), 0);
    hold(run, 0, 5);
    assert_int_equal(hold_until(run, UP_KEY, EVENT_JUMP, 200), 0);
    assert_true(figure_of(run)->grounded);
    assert_int_equal(feet_of(run), 3 * TILE);
    hold(run, 0, 1);
    assert_int_equal(hold_until(run, CLIMB, EVENT_JUMP, 10), 0);
    hold(run, 0, 1);
    assert_int_equal(hold_until(run, UP_KEY, EVENT_JUMP, 10), 1);
    run_free(run);
}

static void its_top_holds_him_until_he_climbs_down(void **unused) {
    (void)unused;
    Run *run = at_the_foot();
    hold(run, CLIMB, 150);
    hold(run, 0, 30);
    assert_int_equal(feet_of(run), 3 * TILE);
    hold(run, DOWN, 12);
    assert_true(figure_of(run)->climb.on);
    assert_int_equal(feet_of(run), 3 * TILE + 12 * DESCENT_SPEED);
    run_free(run);
}

static void he_leaps_off_by_jump_or_by_turning_with_the_up_key_held(void **unused) {
    (void)unused;
    static const ActionSet climbs[] = {CLIMB, UP_KEY};
    for (int i = 0; i < COUNT_OF(climbs); i++) {
        Run *run = at_the_foot();
        hold(run, climbs[i], 30);
        assert_int_equal(hold_until(run, UP_KEY | RIGHT, EVENT_JUMP, 5), 1);
        hold(run, UP_KEY | RIGHT, 10);
        assert_false(figure_of(run)->climb.on);
        assert_int_equal(figure_of(run)->vx, RUN_SPEED);
        run_free(run);
    }
}

static void the_direction_that_brought_him_does_not_carry_him_past(void **unused) {
    (void)unused;
    Run *run = arena(tower);
    figure_of(run)->x = TILE;
    assert_true(hold_until(run, UP_KEY | RIGHT, EVENT_LADDER, 60));
    hold(run, UP_KEY | RIGHT, 30);
    assert_true(figure_of(run)->climb.on);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_climbs_at_one_speed_and_stays_where_he_stops),
        cmocka_unit_test(the_up_key_climbs_a_ladder_and_jumps_elsewhere),
        cmocka_unit_test(its_top_holds_him_until_he_climbs_down),
        cmocka_unit_test(he_leaps_off_by_jump_or_by_turning_with_the_up_key_held),
        cmocka_unit_test(the_direction_that_brought_him_does_not_carry_him_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
