#include "stickman/arena.h"

#define AIR "............../"
#define FLAT                                                                                                           \
    AIR AIR AIR AIR AIR ".S............/"                                                                              \
                        "##############/"
#define LEDGE                                                                                                          \
    AIR AIR AIR AIR ".S............/"                                                                                  \
                    "###.........../"                                                                                  \
                    "###.........../"                                                                                  \
                    "###.........../"                                                                                  \
                    "###.........../"

static void reaches_full_speed_in_five_ticks_and_stops_in_three(void **unused) {
    (void)unused;
    Run *run = arena(FLAT);
    hold(run, RIGHT, 5);
    const int from = figure_of(run)->x;
    hold(run, RIGHT, TICKS_PER_SECOND);
    assert_int_equal(figure_of(run)->x - from, 200 * UNIT);
    hold(run, 0, 3);
    assert_int_equal(figure_of(run)->vx, 0);
    assert_in_range(figure_of(run)->x - from, 200 * UNIT, 204 * UNIT);
    run_free(run);
}

static int jump_height(int held_ticks) {
    Run *run = arena(FLAT);
    const int floor = figure_of(run)->y;
    int top = floor;
    for (int tick = 0; tick < 40; tick++) {
        hold(run, tick < held_ticks ? JUMP : 0, 1);
        top = min_int(top, figure_of(run)->y);
    }
    run_free(run);
    return (floor - top) / UNIT;
}

static void holding_jumps_higher_for_a_fifth_of_a_second(void **unused) {
    (void)unused;
    assert_in_range(jump_height(1), 33, 40);
    for (int ticks = 2; ticks <= 12; ticks++) {
        assert_true(jump_height(ticks) > jump_height(ticks - 1));
    }
    assert_in_range(jump_height(12), 79, 82);
    assert_int_equal(jump_height(40), jump_height(12));
}

static void the_arc_is_continuous_and_lighter_at_the_apex(void **unused) {
    (void)unused;
    for (int held_ticks = 1; held_ticks <= 14; held_ticks++) {
        Run *run = arena(FLAT);
        hold(run, JUMP, held_ticks);
        int apex_ticks = 0;
        for (int speed = figure_of(run)->vy; !hold_until(run, 0, EVENT_LAND, 1); speed = figure_of(run)->vy) {
            assert_int_equal(figure_of(run)->vy - speed, abs(speed) < 60 ? 17 : min_int(34, FALL_SPEED - speed));
            apex_ticks += abs(speed) < 60;
        }
        assert_in_range(apex_ticks, 6, 7);
        run_free(run);
    }
}

static bool jumps_after_leaving_a_ledge(int ticks_late) {
    Run *run = arena(LEDGE);
    while (figure_of(run)->grounded) {
        hold(run, RIGHT, 1);
    }
    hold(run, RIGHT, ticks_late);
    const bool jumped = hold_until(run, RIGHT | JUMP, EVENT_JUMP, 1);
    run_free(run);
    return jumped;
}

static void coyote_time_is_a_tenth_of_a_second(void **unused) {
    (void)unused;
    for (int late = 0; late < 10; late++) {
        assert_int_equal(jumps_after_leaving_a_ledge(late), late < 6);
    }
}

static void a_jump_pressed_five_ticks_before_landing_counts(void **unused) {
    (void)unused;
    Run *run = arena(FLAT);
    hold(run, JUMP, 1);
    const int flight = hold_until(run, 0, EVENT_LAND, 99);
    for (int early = 1; early <= 8; early++) {
        hold(run, JUMP, 1);
        hold(run, 0, flight - early);
        hold(run, JUMP, 1);
        assert_int_equal(hold_until(run, 0, EVENT_JUMP, 20) > 0, early <= 5);
        hold(run, 0, 60);
    }
    run_free(run);
}

static void holding_jump_does_not_jump_again(void **unused) {
    (void)unused;
    Run *run = arena(FLAT);
    assert_int_equal(hold_until(run, JUMP, EVENT_JUMP, 9), 1);
    assert_int_equal(hold_until(run, JUMP, EVENT_JUMP, 200), 0);
    run_free(run);
}

static void a_head_slides_round_a_corner_but_bumps_a_ceiling(void **unused) {
    (void)unused;
    for (int clip = 1; clip <= 9; clip++) {
        for (int side = 0; side < 2; side++) {
            Run *run = arena(AIR AIR "...##........./" AIR ".S............/"
                                     "##############/");
            figure_of(run)->x = side ? 5 * TILE - clip * UNIT : 3 * TILE - FIGURE_WIDTH + clip * UNIT;
            const int height = rise_while_holding(run, JUMP, 40);
            assert_int_equal(height, clip <= 6 ? jump_height(40) : 34);
            run_free(run);
        }
    }
}

static void a_bump_ends_the_rise(void **unused) {
    (void)unused;
    Run *run = arena("####../"
                     "....../"
                     ".S..../"
                     "######/");
    assert_true(hold_until(run, JUMP, EVENT_BUMP, 20));
    assert_int_equal(figure_of(run)->y, TILE);
    hold(run, JUMP, 1);
    assert_true(figure_of(run)->y > TILE);
    run_free(run);
}

static void walls_and_the_edges_of_the_level_stop_him(void **unused) {
    (void)unused;
    Run *run = arena("..#....../"
                     "..#...S../");
    assert_int_equal(feet_of(run), 2 * TILE);
    hold(run, LEFT, 60);
    assert_int_equal(figure_of(run)->x, 3 * TILE);
    assert_true(hold_until(run, JUMP, EVENT_BUMP, 20));
    assert_int_equal(figure_of(run)->y, 0);
    hold(run, 0, 30);
    hold(run, RIGHT, 90);
    assert_int_equal(figure_of(run)->x + FIGURE_WIDTH, 9 * TILE);
    run_free(run);

    run = arena("....../"
                "....#./"
                ".S..#./");
    hold(run, RIGHT, 60);
    assert_int_equal(figure_of(run)->x + FIGURE_WIDTH, 4 * TILE);
    hold(run, LEFT, 60);
    assert_int_equal(figure_of(run)->x, 0);
    run_free(run);
}

static void he_falls_off_a_ledge(void **unused) {
    (void)unused;
    Run *run = arena(LEDGE);
    assert_true(hold_until(run, RIGHT, EVENT_LAND, 90));
    assert_int_equal(feet_of(run), 9 * TILE);
    run_free(run);
}

/* A box with sides one unit thick, and every speed that a loaded state may have. */
static void no_speed_takes_him_through_a_thin_wall(void **unused) {
    (void)unused;
    Run *run =
        arena_with(AIR AIR AIR "...S........../" AIR AIR AIR,
                   "<object x='60' y='60' width='100' height='1'/><object x='60' y='160' width='101' height='1'/>"
                   "<object x='60' y='60' width='1' height='100'/><object x='160' y='60' width='1' height='100'/>");
    Random random = random_from_seed(1);
    for (int i = 0; i < 20000; i++) {
        figure_of(run)->vx = random_int(&random, -TOP_SPEED, TOP_SPEED);
        figure_of(run)->vy = random_int(&random, -TOP_SPEED, TOP_SPEED);
        hold(run, (ActionSet)random_int(&random, 0, 15), 3);
        assert_in_range(figure_of(run)->x, 61 * UNIT, 160 * UNIT - FIGURE_WIDTH);
        assert_in_range(figure_of(run)->y, 61 * UNIT, 160 * UNIT - FIGURE_HEIGHT);
    }
    run_free(run);
}

static void the_door_wins_from_any_direction(void **unused) {
    (void)unused;
    static const struct {
        const char *rows;
        ActionSet keys;
    } ways[] = {{"S..D/", RIGHT}, {"D..S/", LEFT}, {"S/./././D/", 0}, {"D/./S/", JUMP}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Run *run = arena(ways[i].rows);
        assert_true(hold_until(run, ways[i].keys, EVENT_WIN, 60) > 1);
        assert_int_equal(run_summary(run).status, STATUS_WON);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaches_full_speed_in_five_ticks_and_stops_in_three),
        cmocka_unit_test(holding_jumps_higher_for_a_fifth_of_a_second),
        cmocka_unit_test(the_arc_is_continuous_and_lighter_at_the_apex),
        cmocka_unit_test(coyote_time_is_a_tenth_of_a_second),
        cmocka_unit_test(a_jump_pressed_five_ticks_before_landing_counts),
        cmocka_unit_test(holding_jump_does_not_jump_again),
        cmocka_unit_test(a_head_slides_round_a_corner_but_bumps_a_ceiling),
        cmocka_unit_test(a_bump_ends_the_rise),
        cmocka_unit_test(walls_and_the_edges_of_the_level_stop_him),
        cmocka_unit_test(he_falls_off_a_ledge),
        cmocka_unit_test(no_speed_takes_him_through_a_thin_wall),
        cmocka_unit_test(the_door_wins_from_any_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
