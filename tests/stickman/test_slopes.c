#include "games/stickman/rules/slope.h"
#include "stickman/arena.h"

static const char valley[] =
    "......................../S......................./##n..................d##/###n................d###/"
    "####n..............d####/#####gh..........ef#####/########################/";

static void he_stands_still_on_a_slope_and_walks_over_it_without_leaving_the_ground(void **unused) {
    (void)unused;
    Run *run = arena("............../............../S.d#n.ef#gh.../##############/");
    hold(run, RIGHT, 15);
    hold(run, 0, 10);
    const Figure rested = *figure_of(run);
    assert_int_equal(rested.slope, -2);
    assert_int_equal(3 * TILE - feet_of(run), rested.x + FIGURE_WIDTH - 2 * TILE);
    hold(run, 0, 30);
    assert_int_equal(figure_of(run)->x, rested.x);
    for (int tick = 0; tick < 120; tick++) {
        hold(run, RIGHT, 1);
        assert_true(figure_of(run)->grounded);
    }
    assert_int_equal(figure_of(run)->x, 14 * TILE - FIGURE_WIDTH);
    run_free(run);
}

static void running_down_gains_speed_which_the_flat_takes_slowly(void **unused) {
    (void)unused;
    Run *run = arena(valley);
    while (figure_of(run)->slope == 0) {
        hold(run, RIGHT, 1);
    }
    hold(run, RIGHT, 5);
    assert_int_equal(figure_of(run)->vx, RUN_SPEED + 5 * 14);
    while (figure_of(run)->slope != 0) {
        hold(run, RIGHT, 1);
        assert_true(figure_of(run)->grounded);
    }
    const int speed = figure_of(run)->vx;
    assert_in_range(speed, 400, SLOPE_TOP_SPEED);
    hold(run, RIGHT, 10);
    assert_int_equal(figure_of(run)->vx, speed - 10 * 2);
    hold(run, 0, 7);
    assert_int_equal(figure_of(run)->vx, 0);
    run_free(run);
}

static const char kicker[] =
    "............../............../............../............../............../............../"
    "............../S..d#........./##############/";

static void a_crest_throws_a_rush_but_not_a_run(void **unused) {
    (void)unused;
    Run *run = arena(kicker);
    assert_int_equal(hold_until(run, RIGHT, EVENT_CREST, 50), 0);
    run_free(run);
    int rises[2];
    for (int jumps = 0; jumps < 2; jumps++) {
        run = arena(kicker);
        figure_of(run)->move = MOVE_DASH;
        assert_true(hold_until(run, RIGHT | ACTION(ACTION_MOVE), EVENT_CREST, 20));
        assert_int_equal(figure_of(run)->vy, -figure_of(run)->vx - CREST_KICK);
        assert_false(figure_of(run)->dash.spent);
        rises[jumps] = rise_while_holding(run, RIGHT | (jumps ? JUMP : 0), 40);
        run_free(run);
    }
    assert_int_equal(rises[0], 95);
    assert_int_equal(rises[1], 183);
}

static void a_slope_is_a_wall_from_behind_and_from_below(void **unused) {
    (void)unused;
    Run *run = arena("....../...d../....../S.n.../######/");
    hold(run, RIGHT, 40);
    assert_int_equal(figure_of(run)->x, 2 * TILE - FIGURE_WIDTH);
    figure_of(run)->x = 3 * TILE;
    assert_true(hold_until(run, JUMP, EVENT_BUMP, 20));
    assert_int_equal(figure_of(run)->y, 2 * TILE);
    run_free(run);
}

static void random_input_never_puts_him_inside_a_slope(void **unused) {
    (void)unused;
    Random random = random_from_seed(3);
    Run *run =
        arena("D#............../##..n...ef..Z.../.......#....Z.#./..h..#....g...../S.d#n..d#.ZZ.d##/################/");
    figure_of(run)->move = MOVE_DASH;
    ActionSet keys = 0;
    for (int tick = 0; tick < 20000; tick++) {
        keys = random_chance(&random, 0.1f) ? (ActionSet)random_int(&random, 0, 31) : keys;
        hold(run, keys, 1);
        assert_not_inside_anything(run);
    }
    run_free(run);
}

static void a_walker_follows_slopes_to_the_ends_of_its_ground(void **unused) {
    (void)unused;
    Run *run = arena("S.........../#....b....../#..ef#n..#../############/");
    const Mover *blot = &run->level->movers[0];
    assert_int_equal(blot->reach.x, TILE);
    assert_int_equal(box_right(blot->reach), 9 * TILE);
    for (int clock = 0; clock < blot->period; clock++) {
        const Point foot = box_foot(stickman_mover_box(blot, clock));
        assert_true(stickman_is_blocked(run->level, (Box){foot.x, foot.y + UNIT, 1, 1}, false));
        assert_false(stickman_is_blocked(run->level, (Box){foot.x, foot.y - UNIT, 1, 1}, false));
    }
    assert_in_range(box_foot(stickman_mover_box(blot, 0)).x, 5 * TILE + TILE / 2 - UNIT, 5 * TILE + TILE / 2 + UNIT);
    run_free(run);
}

static void a_slope_off_the_grid_is_refused(void **unused) {
    (void)unused;
    Error error;
    const Path path = arena_file("S.../####/", "<object id='1' type='slope_up' x='40' y='0' width='32' height='32'/>");
    assert_null(level_open(&stickman_rules, path.text, &error));
    assert_contains(error.message, "a 'slope_up' must fill one cell");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_stands_still_on_a_slope_and_walks_over_it_without_leaving_the_ground),
        cmocka_unit_test(running_down_gains_speed_which_the_flat_takes_slowly),
        cmocka_unit_test(a_crest_throws_a_rush_but_not_a_run),
        cmocka_unit_test(a_slope_is_a_wall_from_behind_and_from_below),
        cmocka_unit_test(random_input_never_puts_him_inside_a_slope),
        cmocka_unit_test(a_walker_follows_slopes_to_the_ends_of_its_ground),
        cmocka_unit_test(a_slope_off_the_grid_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
