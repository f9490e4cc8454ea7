/* The classic mode's exact rules. */
#include "games/squash/rules/court.h"
#include "squash/sparring.h"

static Run *start_classic(uint32_t seed) { return start_run(&squash_rules, "classic", seed); }

static Vec2 own_racket(const Run *run) { return run->state->players[SIDE_HOME].racket.at; }

/* The ball's sideways speed after a click with the ball this far from the racket's middle; 0 for a miss. */
static float click_with_ball_at(float dx, float dy) {
    Run *run = start_classic(1);
    feed_ball(run, SIDE_HOME, vec_add(own_racket(run), vec(dx, dy)), 8);
    hold(run, ACTION(ACT_DRIVE), 1);
    const bool hit = count_events(run, EVENT_HIT) == 1;
    assert_true((run->state->ball.velocity.y < 0) == hit);
    const float sideways = hit ? run->state->ball.velocity.x : 0;
    run_free(run);
    return sideways;
}

static void the_player_serves_first_and_then_they_hit_in_turn(void **unused) {
    (void)unused;
    Run *run = start_classic(2);
    assert_int_equal(run->state->turn, SIDE_HOME);
    int hits = 0;
    while (run->state->phase != PHASE_POINT) {
        run_bot_until(run, run->tick + 1);
        for (int i = 0; i < run->events.count; i++) {
            if (run->events.list[i].kind == EVENT_HIT) {
                assert_true(run->events.list[i].detail == hits % 2);
                hits++;
            }
        }
    }
    assert_true(hits >= 3);
    run_free(run);
}

static void the_mouse_moves_the_racket_sideways_only(void **unused) {
    (void)unused;
    Run *run = start_classic(1);
    hold(run, 0, 10);
    assert_true(own_racket(run).x == -60); /* a pointer that has never moved is not followed */
    run_step(run, (Input){0, .pointer_x = 900, .pointer_y = 100});
    assert_float_equal(court_to_screen(own_racket(run), 0).x, 900, 0.01f);
    assert_true(own_racket(run).y == CLASSIC_PLAYER_DEPTH);
    run_step(run, (Input){0, .pointer_x = 5000, .pointer_y = 700});
    assert_true(own_racket(run).x == RACKET_SIDE_LIMIT);

    hold(run, ACTION(ACT_LEFT) | ACTION(ACT_UP), 20);
    hold(run, 0, 20);
    assert_true(own_racket(run).x < RACKET_SIDE_LIMIT - 100 && own_racket(run).y == CLASSIC_PLAYER_DEPTH);
    run_free(run);
}

static void a_click_hits_only_if_the_balls_centre_is_in_the_rectangle(void **unused) {
    (void)unused;
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner % 2 ? 1 : -1;
        const float y = corner / 2 ? 1 : -1;
        assert_true(click_with_ball_at(63.9f * x, 61.9f * y) != 0);
        assert_true(click_with_ball_at(64.1f * x, 61.9f * y) == 0);
        assert_true(click_with_ball_at(63.9f * x, 62.1f * y) == 0);
    }
}

static void a_click_counts_in_its_own_tick_and_needs_no_recovery(void **unused) {
    (void)unused;
    Run *run = start_classic(1);
    feed_ball(run, SIDE_HOME, vec_add(own_racket(run), vec(0, -66)), 8);
    hold(run, ACTION(ACT_DRIVE), 4);
    hold(run, 0, 1);
    assert_int_equal(run->state->turn, SIDE_HOME);
    hold(run, ACTION(ACT_DRIVE), 1);
    assert_int_equal(run->state->turn, SIDE_AWAY);
    run_free(run);
}

static void a_click_out_of_turn_does_nothing(void **unused) {
    (void)unused;
    Run *run = start_classic(1);
    feed_ball(run, SIDE_AWAY, own_racket(run), 8);
    hold(run, ACTION(ACT_DRIVE), 1);
    assert_int_equal(count_events(run, EVENT_HIT), 0);
    run_free(run);
}

static void the_ball_goes_left_from_left_of_the_middle_and_otherwise_right(void **unused) {
    (void)unused;
    assert_true(click_with_ball_at(-60, 0) < 0);
    assert_true(click_with_ball_at(-0.1f, 0) < 0);
    assert_true(click_with_ball_at(0, 0) > 0);
    assert_true(click_with_ball_at(60, 0) > 0);
}

typedef struct {
    int returns, reversals, late, short_of_it;
} Habits;

static void watch_computer(Run *run, Habits *habits) {
    const GameState *state = run->state;
    const Ball before = state->ball;
    const bool its_turn = state->phase == PHASE_RALLY && state->turn == SIDE_AWAY;
    run_bot_until(run, run->tick + 1);
    if (!its_turn || count_events(run, EVENT_SWING) == 0) {
        return;
    }
    const Vec2 gap = vec_sub(before.at, state->players[SIDE_AWAY].racket.at);
    if (count_events(run, EVENT_HIT) == 1) {
        assert_int_equal(state->flaw, FLAW_NONE);
        habits->returns++;
        const bool turned_by_wall = count_events(run, EVENT_SIDE_WALL) == 1;
        habits->reversals += ((before.velocity.x < 0) != (state->ball.velocity.x < 0)) != turned_by_wall;
    } else if (state->flaw == FLAW_LATE) {
        assert_true(gap.y > RACKET_HALF_DEPTH);
        habits->late++;
    } else {
        assert_int_equal(state->flaw, FLAW_SHORT);
        assert_true(fabsf(gap.x) > RACKET_HALF_WIDTH && fabsf(gap.y) < RACKET_HALF_DEPTH);
        habits->short_of_it++;
    }
}

static void the_computer_misses_one_in_ten_by_a_visible_swing_and_reverses_half(void **unused) {
    (void)unused;
    enum { GAMES = 200 };
    Habits habits = {0};
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        Run *run = start_classic(seed);
        while (!run_is_over(run)) {
            watch_computer(run, &habits);
        }
        assert_int_equal(run_summary(run).status, STATUS_WON);
        run_free(run);
    }
    const int misses = habits.late + habits.short_of_it;
    const float missed = (float)misses / (float)(misses + habits.returns);
    const float reversed = (float)habits.reversals / (float)habits.returns;
    print_message("of %d balls it missed %.3f and reversed %.3f\n", misses + habits.returns, (double)missed,
                  (double)reversed);
    assert_int_equal(misses, GAMES * CLASSIC_POINTS); /* one swing for each point lost */
    assert_float_equal(missed, 0.1f, 0.012f);
    assert_float_equal(reversed, 0.5f, 0.02f);
    assert_true(habits.late > misses / 3 && habits.short_of_it > misses / 3);
}

static void a_ball_below_the_line_is_a_point_against_the_one_whose_turn_it_was(void **unused) {
    (void)unused;
    for (int side = 0; side < SIDE_COUNT; side++) {
        Run *run = start_classic(1);
        feed_ball(run, side, vec(0, COURT_LENGTH - 8), 8);
        hold(run, 0, 1);
        assert_int_equal(count_events(run, EVENT_POINT), 0); /* on the line is not below it */
        hold(run, 0, 1);
        assert_int_equal(run->state->players[side].points, 0);
        assert_int_equal(run->state->players[other_side(side)].points, 1);
        run_free(run);
    }
}

static void the_first_to_three_wins(void **unused) {
    (void)unused;
    for (int loser = 0; loser < SIDE_COUNT; loser++) {
        Run *run = start_classic(1);
        for (int point = 0; point < 4; point++) {
            lose_point(run, point % 2);
        }
        assert_int_equal(run_summary(run).status, STATUS_PLAYING);
        lose_point(run, loser);
        assert_int_equal(run_summary(run).status, loser == SIDE_AWAY ? STATUS_WON : STATUS_LOST);
        assert_int_equal(run_summary(run).score, loser == SIDE_AWAY ? 3 : 2);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_serves_first_and_then_they_hit_in_turn),
        cmocka_unit_test(the_mouse_moves_the_racket_sideways_only),
        cmocka_unit_test(a_click_hits_only_if_the_balls_centre_is_in_the_rectangle),
        cmocka_unit_test(a_click_counts_in_its_own_tick_and_needs_no_recovery),
        cmocka_unit_test(a_click_out_of_turn_does_nothing),
        cmocka_unit_test(the_ball_goes_left_from_left_of_the_middle_and_otherwise_right),
        cmocka_unit_test(the_computer_misses_one_in_ten_by_a_visible_swing_and_reverses_half),
        cmocka_unit_test(a_ball_below_the_line_is_a_point_against_the_one_whose_turn_it_was),
        cmocka_unit_test(the_first_to_three_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
