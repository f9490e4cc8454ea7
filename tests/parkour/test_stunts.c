/* Each stunt's exact rule, and the flow that they build. */
#include "courses.h"

static int tally(const Run *run, Tally which) { return run->state->tally[which]; }

static void run_to(Run *run, double x) {
    while (run->state->runner.x < x && !run_is_over(run)) {
        hold(run, 0, 1);
    }
}

/* The next tick takes the runner 10 units on, and a vault begins within 134. Frees the run. */
static bool vaults(Run *run, ObstacleKind kind, float ahead) {
    add_obstacle(run, kind, ahead);
    hold(run, JUMP, 1);
    const bool vaulted = run->state->runner.stunt == STUNT_VAULT;
    run_free(run);
    return vaulted;
}

static void a_late_jump_vaults_a_low_obstacle_that_stands_alone(void **unused) {
    (void)unused;
    assert_true(vaults(bare_run("rooftops"), OBSTACLE_FENCE, 143));
    assert_true(vaults(bare_run("rooftops"), OBSTACLE_CRATE, 52));
    assert_false(vaults(bare_run("rooftops"), OBSTACLE_FENCE, 146));
    assert_false(vaults(bare_run("rooftops"), OBSTACLE_TREE, 100));
    assert_false(vaults(bare_run("classic"), OBSTACLE_FENCE, 100));
    Run *run = bare_run("rooftops");
    add_obstacle(run, OBSTACLE_FENCE, 180);
    assert_false(vaults(run, OBSTACLE_FENCE, 100));
    run = bare_run("rooftops");
    add_roof(run, 150, 200, 0);
    assert_false(vaults(run, OBSTACLE_FENCE, 100));
}

static void a_vault_is_low_quick_and_harmless(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_obstacle(run, OBSTACLE_FENCE, 100);
    assert_float_equal(jump_and_land(run, JUMP, 30), 50, 0.1);
    assert_int_equal(run->tick, 21);
    assert_false(run_is_over(run));
    assert_int_equal(tally(run, TALLY_VAULTS), 1);
    assert_int_equal(tally(run, TALLY_NEAR_MISSES), 0);
    run_free(run);
}

static void a_vault_at_the_last_moment_is_no_near_miss(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_obstacle(run, OBSTACLE_FENCE, 55);
    hold(run, 0, 1);
    assert_true(run->state->course.obstacles[0].grazed);
    jump_and_land(run, JUMP, 1);
    assert_int_equal(tally(run, TALLY_VAULTS), 1);
    assert_int_equal(tally(run, TALLY_COINS), 0);
    run_free(run);
}

static bool rolls(int jump_ticks, int down_tick) {
    Run *run = bare_run("rooftops");
    hold(run, JUMP, jump_ticks);
    hold(run, 0, down_tick - 1 - jump_ticks);
    hold(run, DOWN, 1);
    hold(run, 0, 12);
    const bool rolled = tally(run, TALLY_ROLLS) == 1;
    assert_int_equal(run->state->runner.stunt == STUNT_ROLL, rolled);
    run_free(run);
    return rolled;
}

/* A leap lands on its 43rd tick, and is within 100 of the roof from the 37th. */
static void only_a_well_timed_press_turns_a_hard_landing_into_a_roll(void **unused) {
    (void)unused;
    for (int tick = 27; tick < 56; tick++) {
        assert_int_equal(rolls(26, tick), tick >= 37 && tick <= 48);
        assert_false(rolls(1, tick - 10));
    }
}

static void a_grip_needs_a_jump_and_carries_the_runner_over_a_gap(void **unused) {
    (void)unused;
    static const struct {
        FixtureKind kind;
        Tally tally;
    } grips[] = {
        {FIXTURE_ZIP_LINE, TALLY_ZIP_LINES}, {FIXTURE_HOOK, TALLY_SWINGS}, {FIXTURE_BILLBOARD, TALLY_WALL_RUNS}};
    for (int i = 0; i < COUNT_OF(grips); i++) {
        for (int jumps = 0; jumps <= 1; jumps++) {
            Run *run = bare_run("rooftops");
            add_roof(run, 100, 900, 0);
            add_fixture(run, grips[i].kind, 100, 1050, 100, 80);
            hold(run, jumps ? JUMP : 0, 1);
            run_to(run, 600);
            hold(run, DOWN, 1);
            run_to(run, 1500);
            assert_int_equal(run->state->fate, jumps ? FATE_RUNNING : FATE_FELL);
            assert_int_equal(tally(run, grips[i].tally), jumps);
            run_free(run);
        }
    }
}

static void a_ledge_is_passed_from_below_and_stood_on_from_above(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_fixture(run, FIXTURE_BALCONY, 0, 1000, 160, 160);
    jump_and_land(run, JUMP, 1);
    assert_true(run->state->runner.height == 0);
    assert_true(jump_and_land(run, JUMP, 26) > 180);
    assert_true(run->state->runner.height == 160);
    run_to(run, 1400);
    assert_true(run->state->runner.height == 0);
    run_free(run);
}

static void the_side_of_a_carriage_is_a_wall(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_fixture(run, FIXTURE_CARRIAGE, 200, 1000, 50, 50);
    run_to(run, 400);
    assert_int_equal(run->state->fate, FATE_WALL);
    run_free(run);
}

static void a_rail_is_one_grind_however_often_he_hops_on_it(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_fixture(run, FIXTURE_RAIL, 100, 2000, 66, 20);
    for (int hop = 0; hop < 3; hop++) {
        jump_and_land(run, JUMP, 1);
        hold(run, 0, 10);
        assert_int_equal(run->state->runner.stunt, STUNT_GRIND);
    }
    assert_int_equal(tally(run, TALLY_GRINDS), 1);
    run_free(run);
}

static void a_bounce_ends_in_one_place_wherever_the_pad_was_hit(void **unused) {
    (void)unused;
    for (int wait = 0; wait <= 15; wait += 5) {
        Run *run = bare_run("rooftops");
        add_fixture(run, FIXTURE_AWNING, 180, 420, 105, 250);
        add_fixture(run, FIXTURE_BALCONY, 600, 1000, 250, 250);
        hold(run, 0, wait);
        assert_float_equal(jump_and_land(run, JUMP, 1), 360, 1);
        assert_int_equal(run->tick, 76);
        assert_true(run->state->runner.height == 250);
        assert_int_equal(tally(run, TALLY_BOUNCES), 1);
        run_free(run);
    }
}

static void vault_a_fence(Run *run) {
    add_obstacle(run, OBSTACLE_FENCE, 100);
    jump_and_land(run, JUMP, 1);
}

static void each_link_after_the_first_pays_its_number_up_to_five(void **unused) {
    (void)unused;
    static const int paid[] = {0, 2, 5, 9, 14, 19, 24};
    Run *run = bare_run("rooftops");
    for (int i = 0; i < COUNT_OF(paid); i++) {
        vault_a_fence(run);
        hold(run, 0, 238);
        assert_int_equal(run->state->flow.links, i + 1);
        assert_int_equal(tally(run, TALLY_COINS), paid[i]);
        assert_int_equal(tally(run, TALLY_FLOW_COINS), paid[i]);
    }
    hold(run, 0, 1);
    assert_int_equal(run->state->flow.links, 0);
    vault_a_fence(run);
    assert_int_equal(tally(run, TALLY_COINS), 24);
    assert_int_equal(tally(run, TALLY_BEST_FLOW), 7);
    run_free(run);
}

static void a_stumble_or_a_lost_shield_breaks_the_flow(void **unused) {
    (void)unused;
    for (int shielded = 0; shielded <= 1; shielded++) {
        Run *run = bare_run("rooftops");
        run->state->shielded = shielded;
        vault_a_fence(run);
        add_obstacle(run, shielded ? OBSTACLE_TREE : OBSTACLE_CRATE, 200);
        hold(run, 0, 25);
        assert_false(run_is_over(run));
        assert_int_equal(run->state->flow.links, 0);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_jump_vaults_a_low_obstacle_that_stands_alone),
        cmocka_unit_test(a_vault_is_low_quick_and_harmless),
        cmocka_unit_test(a_vault_at_the_last_moment_is_no_near_miss),
        cmocka_unit_test(only_a_well_timed_press_turns_a_hard_landing_into_a_roll),
        cmocka_unit_test(a_grip_needs_a_jump_and_carries_the_runner_over_a_gap),
        cmocka_unit_test(a_ledge_is_passed_from_below_and_stood_on_from_above),
        cmocka_unit_test(the_side_of_a_carriage_is_a_wall),
        cmocka_unit_test(a_rail_is_one_grind_however_often_he_hops_on_it),
        cmocka_unit_test(a_bounce_ends_in_one_place_wherever_the_pad_was_hit),
        cmocka_unit_test(each_link_after_the_first_pays_its_number_up_to_five),
        cmocka_unit_test(a_stumble_or_a_lost_shield_breaks_the_flow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
