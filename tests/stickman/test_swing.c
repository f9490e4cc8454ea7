#include "games/stickman/rules/swing.h"
#include "stickman/arena.h"

#include <string.h>

enum { SWING = ACTION(ACTION_MOVE), PIN_X = 8 * TILE + TILE / 2, PIN_Y = 6 * TILE + TILE / 2 };

/* He stands at the edge of a deep drop, with this letter's thing three tiles ahead and two above. */
static Run *brink(char pin, const char *objects) {
    char rows[] = "......................../"
                  "......................../"
                  "......................../"
                  "......................../"
                  "......................../"
                  "......................../"
                  "........?.............../"
                  "......................../"
                  ".....S................../"
                  "######................../"
                  "......................../"
                  "......................../"
                  "......................../"
                  "......................../";
    *strchr(rows, '?') = pin;
    Run *run = arena_with(rows, objects);
    figure_of(run)->move = MOVE_SWING;
    return run;
}

static Point middle_of(const Run *run) { return box_centre(figure_box(figure_of(run))); }

static int pin_in_reach_from(Run *run, int x, int y) {
    figure_of(run)->x = x - FIGURE_WIDTH / 2;
    figure_of(run)->y = y - FIGURE_HEIGHT / 2;
    return stickman_pin_in_reach(moment_of(run), run->level);
}

static void the_thread_reaches_five_tiles_but_not_far_downward(void **unused) {
    (void)unused;
    Run *run = brink('O', "");
    assert_int_equal(pin_in_reach_from(run, PIN_X + 3 * TILE, PIN_Y + 4 * TILE), 0);
    assert_int_equal(pin_in_reach_from(run, PIN_X + 3 * TILE, PIN_Y + 4 * TILE + UNIT), NO_PIN);
    assert_int_equal(pin_in_reach_from(run, PIN_X - TILE, PIN_Y - TILE), 0);
    assert_int_equal(pin_in_reach_from(run, PIN_X - TILE, PIN_Y - TILE - 1), NO_PIN);
    figure_of(run)->move = MOVE_DASH;
    assert_int_equal(pin_in_reach_from(run, PIN_X, PIN_Y + TILE), NO_PIN);
    run_free(run);
}

static void he_takes_the_pin_that_he_faces_unless_a_wall_hides_it(void **unused) {
    (void)unused;
    Run *run = arena("..O....O../"
                     "........../"
                     ".......#../"
                     "S........./");
    figure_of(run)->move = MOVE_SWING;
    assert_int_equal(pin_in_reach_from(run, 4 * TILE, 2 * TILE), 1);
    figure_of(run)->faces_left = true;
    assert_int_equal(pin_in_reach_from(run, 6 * TILE, 2 * TILE), 0);
    assert_int_equal(pin_in_reach_from(run, 7 * TILE + TILE / 2, 3 * TILE + TILE / 2), NO_PIN);
    run_free(run);
}

static void an_early_press_waits_for_a_pin(void **unused) {
    (void)unused;
    Run *run = brink('O', "");
    figure_of(run)->x = 0;
    assert_in_range(hold_until(run, SWING | RIGHT, EVENT_CATCH, 60), 30, 40);
    run_free(run);
}

static void left_alone_he_comes_to_rest_three_tiles_below_the_pin(void **unused) {
    (void)unused;
    Run *run = brink('O', "");
    hold(run, SWING | RIGHT, 20);
    hold(run, SWING, 400);
    assert_in_range(middle_of(run).x, PIN_X - 10 * UNIT, PIN_X + 10 * UNIT);
    assert_in_range(middle_of(run).y, PIN_Y + THREAD_LENGTH - UNIT, PIN_Y + THREAD_LENGTH + UNIT);
    assert_int_equal(hold_until(run, 0, EVENT_RELEASE, 1), 1);
    assert_int_equal(figure_of(run)->vy, FLIGHT_GRAVITY - RELEASE_RISE);
    run_free(run);
}

/* Tiles past the pin at which he is back at the height that he started from. */
static int carry_of(int ticks_held) {
    Run *run = brink('O', "");
    hold(run, SWING | RIGHT, ticks_held);
    do {
        hold(run, RIGHT, 1);
    } while (figure_of(run)->vy < 0 || feet_of(run) < 9 * TILE);
    const int tiles = (middle_of(run).x - PIN_X) / TILE;
    run_free(run);
    return tiles;
}

static void any_release_in_a_third_of_a_second_carries_him_far(void **unused) {
    (void)unused;
    for (int ticks = 34; ticks <= 54; ticks++) {
        assert_in_range(carry_of(ticks), 5, 9);
    }
}

static void a_jump_lets_go_and_the_same_press_catches_nothing_more(void **unused) {
    (void)unused;
    Run *run = brink('O', "");
    hold(run, SWING | RIGHT, 30);
    assert_int_equal(hold_until(run, SWING | JUMP, EVENT_RELEASE, 5), 1);
    assert_int_equal(hold_until(run, SWING, EVENT_CATCH, 10), 0);
    hold(run, 0, 1);
    assert_int_equal(hold_until(run, SWING, EVENT_CATCH, 10), 1);
    run_free(run);
}

static void a_loose_pin_holds_for_a_second_and_comes_back(void **unused) {
    (void)unused;
    Run *run = brink('Q', "");
    hold(run, SWING, 1);
    assert_int_equal(hold_until(run, SWING, EVENT_RELEASE, 200), LOOSE_PIN_TICKS);
    assert_int_equal(pin_in_reach_from(run, 5 * TILE, 8 * TILE), NO_PIN);
    figure_of(run)->vx = 0;
    assert_int_equal(hold_until(run, 0, EVENT_MOTH_RETURN, 200), CRUMBLE_CYCLE_TICKS - LOOSE_PIN_TICKS);
    assert_int_equal(pin_in_reach_from(run, 5 * TILE, 8 * TILE), 0);
    run_free(run);
}

static void each_catch_of_a_pull_pin_throws_the_switch(void **unused) {
    (void)unused;
    Run *run = brink('Y', "");
    hold(run, SWING, 20);
    assert_true(moment_of(run)->switched);
    hold(run, 0, 1);
    hold(run, SWING, 1);
    assert_false(moment_of(run)->switched);
    run_free(run);
}

static void a_band_shoots_him_through_itself(void **unused) {
    (void)unused;
    Run *run = brink('N', "");
    pin_in_reach_from(run, PIN_X, PIN_Y + 4 * TILE);
    hold(run, SWING, 1);
    assert_int_equal(figure_of(run)->vy, -BAND_SPEED);
    assert_int_equal(rise_while_holding(run, SWING, 50) / TILE_UNITS, 7);
    run_free(run);
}

static void a_clip_runs_once_it_is_caught_and_goes_back_once_it_is_left(void **unused) {
    (void)unused;
    Run *run = brink('.', "<object type='clip' x='272' y='208'><polyline points='0,0 300,0'/></object>");
    hold(run, 0, 50);
    assert_int_equal(box_centre(stickman_mover_now(moment_of(run), run->level, 0)).x, PIN_X);
    hold(run, SWING, 60);
    assert_int_equal(box_centre(stickman_mover_now(moment_of(run), run->level, 0)).x, PIN_X + 60 * CLIP_SPEED);
    hold(run, SWING, 400);
    assert_in_range(middle_of(run).x, PIN_X + 285 * UNIT, PIN_X + 315 * UNIT);
    hold(run, 0, 2);
    assert_int_equal(box_centre(stickman_mover_now(moment_of(run), run->level, 0)).x, PIN_X);
    run_free(run);
}

static void scissors_cut_the_thread_and_kill_at_a_touch(void **unused) {
    (void)unused;
    Run *run = brink('O', "<object type='scissors' x='272' y='250'><point/></object>");
    assert_true(hold_until(run, SWING | RIGHT, EVENT_CUT, 40));
    assert_false(is_hanging(figure_of(run)) || moment_of(run)->dead);
    pin_in_reach_from(run, 272 * UNIT, 220 * UNIT);
    assert_true(hold_until(run, 0, EVENT_DEATH, 20));
    run_free(run);
}

static void another_move_takes_the_thread_away(void **unused) {
    (void)unused;
    Run *run = brink('O', "<object type='dash_token' x='272' y='304'><point/></object>");
    assert_true(hold_until(run, SWING | RIGHT, EVENT_TOKEN, 40));
    hold(run, SWING | RIGHT, 1);
    assert_false(is_hanging(figure_of(run)));
    run_free(run);
}

static void a_token_caught_in_mid_air_gives_a_fresh_move(void **unused) {
    (void)unused;
    Run *run = brink('O', "<object type='dash_token' x='272' y='304'><point/></object>");
    hold(run, SWING | RIGHT, 15);
    figure_of(run)->dash.spent = true;
    assert_true(hold_until(run, SWING | RIGHT, EVENT_TOKEN, 40));
    hold(run, RIGHT, 1);
    assert_true(hold_until(run, SWING | RIGHT, EVENT_DASH, 2));
    run_free(run);
}

/* Throwing again and again at one pin must not be a way to fly. */
static void fluttering_does_not_lift_him_far_above_a_pin(void **unused) {
    (void)unused;
    for (int period = 2; period < 40; period++) {
        Run *run = brink('O', "");
        hold(run, SWING | RIGHT, 24);
        for (int tick = 0; tick < 300; tick++) {
            hold(run, tick % period ? SWING : 0, 1);
            assert_in_range(middle_of(run).y, PIN_Y - TILE, INT32_MAX);
        }
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_thread_reaches_five_tiles_but_not_far_downward),
        cmocka_unit_test(he_takes_the_pin_that_he_faces_unless_a_wall_hides_it),
        cmocka_unit_test(an_early_press_waits_for_a_pin),
        cmocka_unit_test(left_alone_he_comes_to_rest_three_tiles_below_the_pin),
        cmocka_unit_test(any_release_in_a_third_of_a_second_carries_him_far),
        cmocka_unit_test(a_jump_lets_go_and_the_same_press_catches_nothing_more),
        cmocka_unit_test(a_loose_pin_holds_for_a_second_and_comes_back),
        cmocka_unit_test(each_catch_of_a_pull_pin_throws_the_switch),
        cmocka_unit_test(a_band_shoots_him_through_itself),
        cmocka_unit_test(a_clip_runs_once_it_is_caught_and_goes_back_once_it_is_left),
        cmocka_unit_test(scissors_cut_the_thread_and_kill_at_a_touch),
        cmocka_unit_test(another_move_takes_the_thread_away),
        cmocka_unit_test(a_token_caught_in_mid_air_gives_a_fresh_move),
        cmocka_unit_test(fluttering_does_not_lift_him_far_above_a_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
