#include "games/stickman/rules/flip.h"
#include "games/stickman/rules/paint_box.h"
#include "stickman/arena.h"

#include <string.h>

#define AIR "............../"
#define GROUND "##############/"
#define HALL GROUND AIR AIR AIR AIR AIR AIR

/* He starts with the flip, as on a map of the Watercolour world. */
static Run *flip_arena(const char *rows, const char *objects) {
    return arena_with(
        rows,
        phrase("%s</objectgroup><properties><property name='move' value='flip'/></properties><objectgroup>", objects)
            .text);
}

static void flip(Run *run) {
    hold(run, MOVE, 1);
    hold(run, 0, 1);
}

static void a_flip_takes_him_to_the_ceiling_and_another_back(void **unused) {
    (void)unused;
    Run *run = flip_arena(HALL ".S............/" GROUND, "");
    hold(run, MOVE, 1);
    assert_int_equal(count_events(run, EVENT_FLIP), 1);
    assert_int_equal(figure_of(run)->vy, FLIP_KICK_SPEED + GRAVITY);
    assert_int_equal(hold_until(run, MOVE, EVENT_LAND, 60), 23);
    hold(run, MOVE, 30);
    assert_true(figure_of(run)->flipped && figure_of(run)->grounded);
    assert_int_equal(figure_of(run)->y, TILE);
    hold(run, 0, 1);
    assert_true(hold_until(run, MOVE, EVENT_LAND, 60));
    assert_int_equal(feet_of(run), 8 * TILE);
    run_free(run);
}

static void without_the_move_nothing_flips(void **unused) {
    (void)unused;
    Run *run = arena(HALL ".S............/" GROUND);
    assert_false(hold_until(run, MOVE, EVENT_FLIP, 20));
    run_free(run);
}

static void he_has_one_flip_between_landings_and_an_early_press_is_kept(void **unused) {
    (void)unused;
    for (int early = FLIP_BUFFER_TICKS - 1; early <= FLIP_BUFFER_TICKS; early++) {
        Run *run = flip_arena(HALL ".S............/" GROUND, "");
        hold(run, MOVE, 1);
        hold(run, 0, 22 - early);
        assert_int_equal(hold_until(run, MOVE, EVENT_FLIP, 30), early < FLIP_BUFFER_TICKS ? early + 2 : 0);
        run_free(run);
    }
}

static void a_flip_in_a_fall_halves_it(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND ".S............/" AIR AIR AIR AIR AIR AIR GROUND, "");
    hold(run, 0, 20);
    assert_int_equal(figure_of(run)->vy, FALL_SPEED);
    hold(run, MOVE, 1);
    assert_int_equal(figure_of(run)->vy, -FALL_SPEED / 2 + GRAVITY);
    run_free(run);
}

/* The room is its own reflection, and holds a piece of each kind that moves him. */
static void upside_down_he_moves_as_his_reflection_would(void **unused) {
    (void)unused;
    const char *rows = "###>>#%%##<<####/"
                       ".....d###n...s##/"
                       "........#..w..##/"
                       "...........w..##/"
                       "s.rr.......w..#D/"
                       "...........w..##/"
                       "........#..w..##/"
                       ".S...d###n...s##/"
                       "###>>#%%##<<####/";
    Run *upright = flip_arena(rows, ""), *flipped = flip_arena(rows, "");
    hold(upright, 0, 40);
    hold(flipped, MOVE, 1);
    hold(flipped, 0, 39);
    Random random = random_from_seed(3);
    for (int beat = 0; beat < 600; beat++) {
        const ActionSet keys = (ActionSet)random_int(&random, 0, 31);
        hold(upright, keys, 9);
        hold(flipped, keys, 9);
        assert_int_equal(figure_of(flipped)->x, figure_of(upright)->x);
        assert_int_equal(figure_of(flipped)->y, 9 * TILE - feet_of(upright));
        assert_not_inside_anything(flipped);
    }
    run_free(upright);
    run_free(flipped);
}

static void a_plank_holds_him_from_below_until_he_drops_through(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND AIR AIR "===.........../" AIR AIR ".S............/" GROUND, "");
    assert_true(hold_until(run, MOVE, EVENT_LAND, 60));
    assert_int_equal(figure_of(run)->y, 3 * TILE + PLATFORM_HEIGHT);
    hold(run, DOWN, 2);
    hold(run, 0, 40);
    assert_int_equal(figure_of(run)->y, TILE);
    run_free(run);
}

static void he_rides_under_a_platform(void **unused) {
    (void)unused;
    Run *run = flip_arena(HALL ".S............/" GROUND,
                          "<object type='platform' x='48' y='96'><polyline points='0,0 200,60'/></object>");
    assert_true(hold_until(run, MOVE, EVENT_LAND, 60));
    for (int tick = 0; tick < 300; tick++) {
        hold(run, 0, 1);
        assert_int_equal(figure_of(run)->y, box_bottom(stickman_mover_now(moment_of(run), run->level, 0)));
    }
    run_free(run);
}

static void he_stomps_with_his_feet_and_may_then_flip_again(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND AIR ".m............/" AIR AIR AIR ".S............/" GROUND, "");
    assert_true(hold_until(run, MOVE, EVENT_STOMP, 60));
    hold(run, 0, 1);
    assert_int_equal(hold_until(run, MOVE, EVENT_FLIP, 9), 1);
    run_free(run);
}

static void a_blot_under_a_ceiling_patrols_it(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND "....#..b..#.../" AIR AIR ".S............/" GROUND, "");
    assert_memory_equal(&run->level->movers[0].reach, (&(Box){5 * TILE, TILE, 5 * TILE, BLOT_HEIGHT}), sizeof(Box));
    run_free(run);
}

static void a_flag_counts_from_the_ceiling_and_brings_him_back_upright(void **unused) {
    (void)unused;
    Run *run = flip_arena("##############/......^......./" AIR AIR AIR AIR AIR ".S..C......D../" GROUND, "");
    hold(run, MOVE, 30);
    assert_true(hold_until(run, RIGHT, EVENT_CHECKPOINT, 60));
    assert_true(hold_until(run, RIGHT, EVENT_RESPAWN, 90));
    assert_false(figure_of(run)->flipped);
    assert_int_equal(feet_of(run), 8 * TILE);
    run_free(run);
}

static void another_token_sets_him_upright(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND ".1............/" AIR AIR ".S............/" GROUND, "");
    flip(run);
    assert_true(hold_until(run, 0, EVENT_TOKEN, 60));
    hold(run, 0, 60);
    assert_false(figure_of(run)->flipped);
    assert_int_equal(feet_of(run), 5 * TILE);
    run_free(run);
}

static void an_urchin_follows_him_to_the_ceiling_and_stings(void **unused) {
    (void)unused;
    Run *run = flip_arena(HALL ".S...U.....D../" GROUND, "");
    assert_int_equal(box_bottom(stickman_mover_now(moment_of(run), run->level, 0)), 8 * TILE);
    hold(run, MOVE, TILT_TICKS / 2 + 1);
    assert_int_equal(box_centre(stickman_mover_now(moment_of(run), run->level, 0)).y, 9 * TILE / 2);
    hold(run, 0, TILT_TICKS / 2);
    assert_int_equal(stickman_mover_now(moment_of(run), run->level, 0).y, TILE);
    assert_true(hold_until(run, RIGHT, EVENT_DEATH, 60));
    run_free(run);
}

static void a_tube_squirts_as_far_as_the_floor_for_part_of_its_period(void **unused) {
    (void)unused;
    Run *run = arena(GROUND ".T............/" AIR AIR AIR ".S............/" GROUND);
    const Mover *tube = &run->level->movers[0];
    assert_int_equal(tube->period, 120);
    assert_int_equal(box_bottom(stickman_tube_paint(tube, 48)), 6 * TILE + TUBE_PAINT_WIDTH / 2);
    assert_int_equal(stickman_tube_paint(tube, 58).y - stickman_tube_paint(tube, 48).y, 10 * TUBE_PAINT_SPEED);
    assert_int_equal(stickman_tube_paint(tube, 70).w, 0);
    assert_int_equal(hold_until(run, 0, EVENT_DEATH, 60), 15);
    run_free(run);
}

static void a_bubble_checks_his_fall_gives_the_flip_back_and_returns(void **unused) {
    (void)unused;
    Run *run = flip_arena(GROUND AIR ".0............/" AIR AIR AIR AIR ".S............/" GROUND, "");
    assert_true(hold_until(run, MOVE, EVENT_POP, 60));
    assert_int_equal(figure_of(run)->vy, BUBBLE_FALL_SPEED);
    hold(run, 0, 1);
    assert_int_equal(hold_until(run, MOVE, EVENT_FLIP, 9), 1);
    assert_int_equal(hold_until(run, 0, EVENT_MOTH_RETURN, 200), 120);
    run_free(run);
}

static void a_jelly_is_springy_from_above_and_stings_from_below(void **unused) {
    (void)unused;
    Run *run = arena(GROUND AIR AIR AIR ".S............/" AIR ".J............/" AIR GROUND);
    assert_true(hold_until(run, 0, EVENT_JELLY_BOUNCE, 60));
    assert_int_equal(figure_of(run)->vy, -JELLY_BOUNCE_SPEED);
    run_free(run);
    run = flip_arena(GROUND AIR ".J............/" AIR AIR ".S............/" GROUND, "");
    assert_true(hold_until(run, MOVE, EVENT_DEATH, 60));
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flip_takes_him_to_the_ceiling_and_another_back),
        cmocka_unit_test(without_the_move_nothing_flips),
        cmocka_unit_test(he_has_one_flip_between_landings_and_an_early_press_is_kept),
        cmocka_unit_test(a_flip_in_a_fall_halves_it),
        cmocka_unit_test(upside_down_he_moves_as_his_reflection_would),
        cmocka_unit_test(a_plank_holds_him_from_below_until_he_drops_through),
        cmocka_unit_test(he_rides_under_a_platform),
        cmocka_unit_test(he_stomps_with_his_feet_and_may_then_flip_again),
        cmocka_unit_test(a_blot_under_a_ceiling_patrols_it),
        cmocka_unit_test(a_flag_counts_from_the_ceiling_and_brings_him_back_upright),
        cmocka_unit_test(another_token_sets_him_upright),
        cmocka_unit_test(an_urchin_follows_him_to_the_ceiling_and_stings),
        cmocka_unit_test(a_tube_squirts_as_far_as_the_floor_for_part_of_its_period),
        cmocka_unit_test(a_bubble_checks_his_fall_gives_the_flip_back_and_returns),
        cmocka_unit_test(a_jelly_is_springy_from_above_and_stings_from_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
