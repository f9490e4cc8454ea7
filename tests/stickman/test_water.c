#include "stickman/arena.h"

#define AIR "............../"
#define WATER "wwwwwwwwwwwwww/"
#define POOL WATER WATER WATER WATER WATER WATER WATER WATER WATER "##############/"

enum { SURFACE = 7 * TILE };

static Run *high_dive(void) { return arena(AIR ".S............/" AIR AIR AIR AIR AIR POOL); }

static Run *afloat(void) {
    Run *run = high_dive();
    hold(run, 0, 180);
    return run;
}

/* In units, by the time that he stops gaining on the water. */
static int depth_of_plunge(ActionSet keys) {
    Run *run = high_dive();
    assert_true(hold_until(run, keys, EVENT_SPLASH, 60));
    while (figure_of(run)->vy > (keys ? DIVE_SPEED : 0)) {
        hold(run, keys, 1);
    }
    const int depth = (figure_of(run)->y - SURFACE) / UNIT;
    run_free(run);
    return depth;
}

static void he_comes_to_rest_with_his_head_out(void **unused) {
    (void)unused;
    Run *run = afloat();
    assert_true(figure_of(run)->swimming);
    assert_int_equal(figure_of(run)->vy, 0);
    assert_in_range(SURFACE - figure_of(run)->y, HEAD_DEPTH + 1, CHEST_DEPTH);
    assert_false(hold_until(run, 0, EVENT_SPLASH, 300));
    run_free(run);
}

static void a_dive_carries_his_speed_deep(void **unused) {
    (void)unused;
    assert_int_equal(depth_of_plunge(0), 73);
    assert_int_equal(depth_of_plunge(DOWN), 189);
}

static void a_stroke_is_faster_than_paddling_but_takes_time(void **unused) {
    (void)unused;
    Run *run = afloat();
    hold(run, RIGHT | DOWN, 20);
    assert_int_equal(figure_of(run)->vx, SWIM_SPEED);
    assert_int_equal(figure_of(run)->vy, DIVE_SPEED);
    hold(run, RIGHT | DOWN | JUMP, 1);
    assert_int_equal(figure_of(run)->vx, STROKE_SPEED);
    hold(run, RIGHT | DOWN, STROKE_TICKS - 2);
    assert_false(hold_until(run, RIGHT | DOWN | JUMP, EVENT_STROKE, 1));
    run_free(run);
}

static int leap_after_diving(int ticks) {
    Run *run = afloat();
    hold(run, DOWN, ticks);
    assert_true(hold_until(run, JUMP, EVENT_SPLASH, 120));
    const int rise = rise_while_holding(run, JUMP, 40);
    run_free(run);
    return rise;
}

static void the_deeper_he_dives_the_higher_he_leaps(void **unused) {
    (void)unused;
    assert_int_equal(leap_after_diving(0), 74);
    assert_int_equal(leap_after_diving(40), 104);
    assert_int_equal(leap_after_diving(90), 162);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_comes_to_rest_with_his_head_out),
        cmocka_unit_test(a_dive_carries_his_speed_deep),
        cmocka_unit_test(a_stroke_is_faster_than_paddling_but_takes_time),
        cmocka_unit_test(the_deeper_he_dives_the_higher_he_leaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
