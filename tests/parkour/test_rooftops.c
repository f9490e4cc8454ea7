/* The runner's moves on the rooftops, and what each thing there does. */
#include "courses.h"

static float height_of_jump(int hold_ticks) {
    Run *run = bare_run("rooftops");
    const float top = jump_and_land(run, JUMP, hold_ticks);
    run_free(run);
    return top;
}

static void a_longer_hold_jumps_higher(void **unused) {
    (void)unused;
    assert_float_equal(height_of_jump(1), height_of_jump(TAP_TICKS), 0);
    assert_float_equal(height_of_jump(1), 125.5, 0.1);
    for (int ticks = TAP_TICKS; ticks < 20; ticks++) {
        assert_true(height_of_jump(ticks + 1) > height_of_jump(ticks));
    }
    assert_float_equal(height_of_jump(40), 183.1, 0.1);
}

static void down_in_the_air_falls_fast_into_a_slide(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    hold(run, JUMP, 20);
    jump_and_land(run, DOWN, 60);
    assert_int_equal(run->tick, 29);
    assert_int_equal(run->state->runner.slide_ticks, SLIDE_TICKS);
    run_free(run);
}

static void a_slide_lasts_while_held_and_a_jump_ends_it(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    const Runner *runner = &run->state->runner;
    hold(run, DOWN, 1);
    hold(run, 0, 29);
    assert_true(runner->slide_ticks > 0);
    hold(run, 0, 1);
    assert_int_equal(runner->slide_ticks, 0);
    hold(run, DOWN, 100);
    assert_true(runner->slide_ticks > 0);
    assert_float_equal(jump_and_land(run, DOWN | JUMP, 30), 183.1, 0.1);
    run_free(run);
}

static void a_slide_goes_on_under_a_sign(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_obstacle(run, OBSTACLE_SIGN, START_SPEED * SLIDE_TICKS);
    hold(run, DOWN, 1);
    hold(run, 0, 60);
    assert_false(run_is_over(run));
    assert_int_equal(run->state->tally[TALLY_SLIDES_UNDER], 1);
    run_free(run);
}

static void a_jump_works_for_six_ticks_past_the_edge(void **unused) {
    (void)unused;
    for (int late = 1; late <= 8; late++) {
        Run *run = bare_run("rooftops");
        add_roof(run, 100, 2000, 0);
        while (run->state->runner.grounded) {
            hold(run, 0, 1);
        }
        hold(run, 0, late - 1);
        hold(run, JUMP, 1);
        assert_int_equal(count_events(run, EVENT_JUMP), late <= 6);
        run_free(run);
    }
}

static void a_press_is_kept_for_six_ticks_before_the_feet_can_jump(void **unused) {
    (void)unused;
    Run *plain = bare_run("rooftops");
    jump_and_land(plain, JUMP, 1);
    const int can_jump = plain->tick + 1;
    run_free(plain);
    for (int early = 1; early <= 8; early++) {
        Run *run = bare_run("rooftops");
        hold(run, JUMP, 1);
        hold(run, 0, can_jump - early - 2);
        hold(run, JUMP, 1);
        hold(run, 0, early);
        assert_int_equal(count_events(run, EVENT_JUMP), early <= 6);
        run_free(run);
    }
}

static Fate fate_at_roof(float gap, float height, int hold_ticks) {
    Run *run = bare_run("rooftops");
    add_roof(run, 90, gap, height);
    hold(run, JUMP, hold_ticks);
    hold(run, 0, 120);
    const Fate fate = run->state->fate;
    if (fate == FATE_RUNNING) {
        assert_float_equal(run->state->runner.height, height, 0);
        assert_int_equal(run->state->tally[TALLY_GAPS], gap > 0);
    }
    run_free(run);
    return fate;
}

static void gaps_and_steps_must_be_jumped(void **unused) {
    (void)unused;
    assert_int_equal(fate_at_roof(600, 0, 0), FATE_FELL);
    assert_int_equal(fate_at_roof(240, 0, 1), FATE_WALL);
    assert_int_equal(fate_at_roof(240, 0, 30), FATE_RUNNING);
    assert_int_equal(fate_at_roof(0, 50, 0), FATE_WALL);
    assert_int_equal(fate_at_roof(0, 50, 1), FATE_RUNNING);
    assert_int_equal(fate_at_roof(0, -50, 0), FATE_RUNNING);
    assert_int_equal(fate_at_roof(0, LEDGE_REACH, 0), FATE_RUNNING);
}

static bool gets_past(ObstacleKind kind, ActionSet keys) {
    Run *run = bare_run("rooftops");
    add_obstacle(run, kind, 150);
    hold(run, keys, 1);
    hold(run, 0, 60);
    const bool alive = !run_is_over(run);
    run_free(run);
    return alive;
}

static void each_height_of_flyer_asks_for_another_move(void **unused) {
    (void)unused;
    assert_false(gets_past(OBSTACLE_LOW_FLYER, 0) || gets_past(OBSTACLE_LOW_FLYER, DOWN));
    assert_true(gets_past(OBSTACLE_LOW_FLYER, JUMP));
    assert_false(gets_past(OBSTACLE_MIDDLE_FLYER, 0));
    assert_true(gets_past(OBSTACLE_MIDDLE_FLYER, DOWN));
    assert_true(gets_past(OBSTACLE_HIGH_FLYER, 0));
    assert_false(gets_past(OBSTACLE_HIGH_FLYER, JUMP));
    assert_false(gets_past(OBSTACLE_SIGN, 0) || gets_past(OBSTACLE_SIGN, JUMP));
}

static void a_crate_slows_for_a_while_and_does_not_kill(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    Run *clear = bare_run("rooftops");
    run->state->shielded = true;
    add_obstacle(run, OBSTACLE_CRATE, 100);
    hold(run, 0, 60);
    hold(clear, 0, 60);
    assert_true(!run_is_over(run) && run->state->shielded);
    assert_int_equal(run->state->course.obstacle_count, 0);
    assert_int_equal(run->state->runner.stumble_ticks, 0);
    assert_float_equal((clear->state->runner.x - run->state->runner.x), 103, 1);
    run_free(run);
    run_free(clear);
}

static void a_shield_takes_one_blow(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    add_prize(run, PRIZE_SHIELD, 50, 40);
    add_obstacle(run, OBSTACLE_TREE, 300);
    add_obstacle(run, OBSTACLE_TREE, 1750);
    hold(run, 0, 150);
    assert_false(run_is_over(run) || run->state->shielded);
    hold(run, 0, 40);
    assert_int_equal(run->state->fate, FATE_HIT);
    run_free(run);
}

static void a_shield_saves_from_any_gap_or_wall(void **unused) {
    (void)unused;
    for (int gap = 0; gap <= 480; gap += 20) {
        for (int height = -50; height <= 150; height += 50) {
            Run *run = bare_run("rooftops");
            run->state->shielded = true;
            add_roof(run, 90, (float)gap, (float)height);
            hold(run, 0, 200);
            assert_false(run_is_over(run));
            assert_float_equal(run->state->runner.height, height, 0);
            run_free(run);
        }
    }
}

static void a_magnet_brings_in_coins_that_are_out_of_reach(void **unused) {
    (void)unused;
    for (int magnets = 0; magnets <= 1; magnets++) {
        Run *run = bare_run("rooftops");
        add_prize(run, magnets ? PRIZE_MAGNET : PRIZE_SHIELD, 0, 40);
        add_prize(run, PRIZE_COIN, 500, 40);
        add_prize(run, PRIZE_COIN, 600, 230);
        add_prize(run, PRIZE_COIN, 6500, 230);
        hold(run, 0, 900);
        assert_int_equal(run->state->tally[TALLY_COINS], 1 + magnets);
        run_free(run);
    }
}

static int air_jumps_in_one_flight(Run *run) {
    const int before = run->state->tally[TALLY_AIR_JUMPS];
    for (int tick = 0; tick < 20; tick++) {
        hold(run, tick % 5 == 0 ? JUMP : 0, 1);
    }
    hold(run, 0, 60);
    return run->state->tally[TALLY_AIR_JUMPS] - before;
}

static void wings_give_one_more_jump_until_they_run_out(void **unused) {
    (void)unused;
    Run *run = bare_run("rooftops");
    assert_int_equal(air_jumps_in_one_flight(run), 0);
    add_prize(run, PRIZE_WINGS, 0, 40);
    assert_int_equal(air_jumps_in_one_flight(run), 1);
    assert_int_equal(air_jumps_in_one_flight(run), 1);
    hold(run, 0, WINGS_TICKS - 160);
    assert_int_equal(air_jumps_in_one_flight(run), 0);
    run_free(run);
}

static int coins_for_jumping(float ahead, Hero hero) {
    Run *run = bare_run("rooftops");
    run->state->loadout.hero = hero;
    run->state->course.vaults = false; /* or so late a jump would be one */
    add_obstacle(run, OBSTACLE_FENCE, ahead);
    hold(run, JUMP, 80);
    assert_false(run_is_over(run));
    const int coins = run->state->tally[TALLY_COINS];
    run_free(run);
    return coins;
}

static void only_a_near_miss_pays_a_bonus(void **unused) {
    (void)unused;
    assert_int_equal(coins_for_jumping(190, HERO_REMY), 0);
    assert_int_equal(coins_for_jumping(76, HERO_REMY), 5);
    assert_int_equal(coins_for_jumping(76, HERO_KIT), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_longer_hold_jumps_higher),
        cmocka_unit_test(down_in_the_air_falls_fast_into_a_slide),
        cmocka_unit_test(a_slide_lasts_while_held_and_a_jump_ends_it),
        cmocka_unit_test(a_slide_goes_on_under_a_sign),
        cmocka_unit_test(a_jump_works_for_six_ticks_past_the_edge),
        cmocka_unit_test(a_press_is_kept_for_six_ticks_before_the_feet_can_jump),
        cmocka_unit_test(gaps_and_steps_must_be_jumped),
        cmocka_unit_test(each_height_of_flyer_asks_for_another_move),
        cmocka_unit_test(a_crate_slows_for_a_while_and_does_not_kill),
        cmocka_unit_test(a_shield_takes_one_blow),
        cmocka_unit_test(a_shield_saves_from_any_gap_or_wall),
        cmocka_unit_test(a_magnet_brings_in_coins_that_are_out_of_reach),
        cmocka_unit_test(wings_give_one_more_jump_until_they_run_out),
        cmocka_unit_test(only_a_near_miss_pays_a_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
