/* The dash, and the folded things that answer it. */
#include "games/stickman/rules/dash.h"
#include "stickman/arena.h"

enum { DASH = ACTION(ACTION_MOVE) };

static Run *dash_arena(const char *rows) {
    Run *run = arena(rows);
    figure_of(run)->move = MOVE_DASH;
    return run;
}

static const char hall[] = "..................../..................../..................../..................../"
                           "..................../......S............./####################/";

static void a_dash_is_level_and_three_and_a_half_tiles_long(void **unused) {
    (void)unused;
    for (int side = -1; side <= 1; side += 2) {
        Run *run = dash_arena(hall);
        hold(run, JUMP, 10);
        const Figure before = *figure_of(run);
        hold(run, DASH | (side < 0 ? LEFT : RIGHT), 1);
        hold(run, side < 0 ? RIGHT : LEFT, 11); /* it cannot be steered */
        assert_int_equal(figure_of(run)->x - before.x, side * 112 * UNIT);
        assert_int_equal(figure_of(run)->y, before.y);
        assert_int_equal(figure_of(run)->vx, side * 240);
        assert_false(figure_is_dashing(figure_of(run)));
        run_free(run);
    }
}

static void only_the_dash_move_dashes(void **unused) {
    (void)unused;
    Run *run = arena(hall);
    assert_int_equal(hold_until(run, DASH, EVENT_DASH, 10), 0);
    run_free(run);
}

static void he_has_one_dash_until_he_lands(void **unused) {
    (void)unused;
    Run *run = dash_arena("S......./#......./......../......../......../......../......../......../########/");
    hold(run, RIGHT, 14);
    hold(run, DASH, 1);
    for (int tick = 0; !figure_of(run)->grounded; tick++) {
        assert_false(figure_has_dash(figure_of(run)));
        assert_int_equal(hold_until(run, tick % 2 ? DASH : 0, EVENT_DASH, 1), 0);
    }
    /* The last press came just before he landed, and was kept. */
    assert_int_equal(hold_until(run, 0, EVENT_DASH, 1), 1);
    run_free(run);
}

static void a_held_key_dashes_once_and_an_early_press_is_kept_for_eight_ticks(void **unused) {
    (void)unused;
    Run *run = dash_arena(hall);
    hold(run, DASH, 1);
    assert_int_equal(hold_until(run, DASH, EVENT_DASH, 60), 0);
    for (int early = 7; early <= 8; early++) {
        hold(run, 0, 60);
        hold(run, DASH, 1);
        hold(run, 0, DASH_TICKS + DASH_REST_TICKS - 2 - early);
        assert_int_equal(hold_until(run, DASH, EVENT_DASH, 30), early == 7 ? 8 : 0);
    }
    run_free(run);
}

static void a_dash_slips_round_a_corner_that_it_clips_by_twelve_units(void **unused) {
    (void)unused;
    static const int offsets[] = {12, 13, -14,
                                  -15}; /* his feet below the gap's sill; the gap is 2 units higher than he is */
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        Run *run = dash_arena("..#...../......../..#...../S.#...../");
        figure_of(run)->y = 2 * TILE - FIGURE_HEIGHT + offsets[i] * UNIT;
        figure_of(run)->grounded = false;
        hold(run, DASH, DASH_TICKS);
        assert_int_equal(figure_of(run)->x > 2 * TILE, i % 2 == 0);
        assert_not_inside_anything(run);
        run_free(run);
    }
}

static void a_jump_out_of_a_dash_along_the_ground_keeps_the_dash(void **unused) {
    (void)unused;
    Run *run = dash_arena(hall);
    hold(run, DASH | RIGHT, 3);
    assert_int_equal(hold_until(run, JUMP | RIGHT, EVENT_JUMP, 1), 1);
    assert_int_equal(figure_of(run)->vx, DASH_EXIT_SPEED);
    assert_true(figure_has_dash(figure_of(run)));
    run_free(run);
}

static void pleats_stop_a_run_but_carry_a_dash_right_through(void **unused) {
    (void)unused;
    Run *run = dash_arena("................/S.ZZZZZZZZ....../................/................/");
    figure_of(run)->x = 2 * TILE - FIGURE_WIDTH;
    hold(run, RIGHT, 2);
    assert_int_equal(figure_of(run)->x, 2 * TILE - FIGURE_WIDTH);
    assert_int_equal(hold_until(run, DASH, EVENT_PLEAT, 5), 2);
    for (int tick = 0; tick < 60 && figure_is_dashing(figure_of(run)); tick++) {
        hold(run, LEFT | JUMP, 1);
        assert_not_inside_anything(run);
    }
    assert_in_range(figure_of(run)->x, 10 * TILE, 11 * TILE);
    assert_true(figure_has_dash(figure_of(run)));
    run_free(run);
}

static void a_wall_behind_pleats_sends_him_back(void **unused) {
    (void)unused;
    Run *run = dash_arena("......./.S.ZZZ#/#######/");
    hold(run, DASH, 60);
    assert_false(figure_is_dashing(figure_of(run)));
    assert_in_range(figure_of(run)->x, 0, 3 * TILE - FIGURE_WIDTH);
    run_free(run);
}

static void a_lantern_gives_back_a_spent_dash_and_lights_again_in_two_seconds(void **unused) {
    (void)unused;
    Run *run = dash_arena("............/S..L......../############/");
    assert_int_equal(hold_until(run, RIGHT, EVENT_LANTERN, 50), 0);
    assert_true(hold_until(run, LEFT | DASH, EVENT_LANTERN, DASH_TICKS));
    assert_true(figure_has_dash(figure_of(run)));
    hold(run, LEFT, 30);
    assert_int_equal(hold_until(run, 0, EVENT_MOTH_RETURN, 200), 92);
    run_free(run);
}

static void a_pinwheel_turns_a_dash_upward(void **unused) {
    (void)unused;
    Run *run = dash_arena("......../......../......../......../......../......../......../S..X..../########/");
    assert_int_equal(hold_until(run, RIGHT, EVENT_PINWHEEL, 50), 0);
    assert_true(hold_until(run, LEFT | DASH, EVENT_PINWHEEL, DASH_TICKS));
    assert_true(figure_has_dash(figure_of(run)));
    assert_int_equal(figure_of(run)->vx, 0);
    assert_in_range(box_centre(figure_box(figure_of(run))).x, 3 * TILE + 11 * UNIT, 3 * TILE + 21 * UNIT);
    const int below_hub = (box_centre(figure_box(figure_of(run))).y - 7 * TILE - TILE / 2) / UNIT;
    assert_int_equal(rise_while_holding(run, 0, 60) - below_hub, 150);
    run_free(run);
}

static void a_dash_bowls_over_any_creature_and_comes_back(void **unused) {
    (void)unused;
    static const char *const arenas[] = {"......../S..b..../########/", "......../S..m..../########/",
                                         "......../S..E..../########/"};
    for (int i = 0; i < COUNT_OF(arenas); i++) {
        Run *run = dash_arena(arenas[i]);
        assert_true(hold_until(run, DASH, EVENT_BOWL, DASH_TICKS));
        assert_true(figure_is_dashing(figure_of(run)) && figure_has_dash(figure_of(run)));
        assert_int_equal(moment_of(run)->stomps, 1);
        run_free(run);
    }
}

static void a_beetle_cannot_be_stomped_nor_a_saw_dashed(void **unused) {
    (void)unused;
    Run *run = dash_arena(".S../..../#E##/####/");
    assert_true(hold_until(run, 0, EVENT_DEATH, 40));
    run_free(run);
    run = dash_arena("......../S..o..../########/");
    assert_true(hold_until(run, DASH, EVENT_DEATH, DASH_TICKS));
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_is_level_and_three_and_a_half_tiles_long),
        cmocka_unit_test(only_the_dash_move_dashes),
        cmocka_unit_test(he_has_one_dash_until_he_lands),
        cmocka_unit_test(a_held_key_dashes_once_and_an_early_press_is_kept_for_eight_ticks),
        cmocka_unit_test(a_dash_slips_round_a_corner_that_it_clips_by_twelve_units),
        cmocka_unit_test(a_jump_out_of_a_dash_along_the_ground_keeps_the_dash),
        cmocka_unit_test(pleats_stop_a_run_but_carry_a_dash_right_through),
        cmocka_unit_test(a_wall_behind_pleats_sends_him_back),
        cmocka_unit_test(a_lantern_gives_back_a_spent_dash_and_lights_again_in_two_seconds),
        cmocka_unit_test(a_pinwheel_turns_a_dash_upward),
        cmocka_unit_test(a_dash_bowls_over_any_creature_and_comes_back),
        cmocka_unit_test(a_beetle_cannot_be_stomped_nor_a_saw_dashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
