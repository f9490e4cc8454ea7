/* The stroke and the score in match and versus. */
#include "games/squash/rules/court.h"
#include "games/squash/rules/score.h"
#include "squash/sparring.h"

static Racket *racket_of(Run *run, int side) { return &run->state->players[side].racket; }

/* The ball just after a swing that starts with it this far from the racket's middle. */
static Ball stroke(int action, float dx, float dy) {
    Run *run = start_match(WHO_PIP, 1);
    feed_ball(run, SIDE_HOME, vec_add(racket_of(run, SIDE_HOME)->at, vec(dx, dy)), 8);
    hold(run, ACTION(action), 1);
    if (count_events(run, EVENT_HIT) == 0) {
        await_event(run, EVENT_HIT);
    }
    const Ball ball = run->state->ball;
    run_free(run);
    return ball;
}

static void a_game_goes_to_eleven_and_must_be_won_by_two(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_PIP, 1);
    const Player *home = &run->state->players[SIDE_HOME];
    for (int point = 0; point < 22; point++) {
        lose_point(run, point % 2);
    }
    lose_point(run, SIDE_AWAY);
    assert_int_equal(home->points, 12);
    assert_int_equal(games_played(run->state), 0);
    lose_point(run, SIDE_AWAY);
    assert_int_equal(home->games, 1);
    assert_int_equal(home->past_points[0], 13);
    assert_int_equal(home->points, 0);

    win_game(run, SIDE_AWAY, 9);
    assert_int_equal(run->state->players[SIDE_AWAY].past_points[1], 11);
    run_free(run);
}

static void a_match_is_the_best_of_three(void **unused) {
    (void)unused;
    for (int winner = 0; winner < SIDE_COUNT; winner++) {
        Run *run = start_match(WHO_BRUNO, 1);
        win_game(run, SIDE_HOME, 4);
        win_game(run, SIDE_AWAY, 9);
        assert_false(run_is_over(run));
        win_game(run, winner, 6);
        const Summary summary = run_summary(run);
        assert_int_equal(summary.status, winner == SIDE_HOME ? STATUS_WON : STATUS_LOST);
        assert_int_equal(summary.stars, winner == SIDE_HOME ? 1 : 0);
        assert_int_equal(summary.score, winner == SIDE_HOME ? 3 * (200 + 10 * 10) : 3 * 100);
        run_free(run);
    }
}

static void the_winner_of_a_point_serves_and_the_serve_clock_keeps_play_going(void **unused) {
    (void)unused;
    Run *run = start_run(&squash_rules, "versus", 1);
    lose_point(run, SIDE_HOME);
    hold(run, 0, SERVE_CLOCK_TICKS - 1);
    assert_int_equal(run->state->phase, PHASE_SERVE);
    assert_int_equal(await_event(run, EVENT_HIT).detail, SIDE_AWAY);
    run_free(run);
}

static void the_racket_moves_up_and_down_by_keys_and_by_pointer(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_PIP, 1);
    run->state->turn = run->state->server = SIDE_AWAY;
    const Racket *racket = racket_of(run, SIDE_HOME);
    hold(run, ACTION(ACT_UP), 70);
    assert_true(racket->at.y == RACKET_FRONT_LIMIT);

    const Vec2 pointer = court_to_screen(vec(100, 400), RACKET_HEIGHT);
    run_step(run, (Input){0, .pointer_x = (int16_t)pointer.x, .pointer_y = (int16_t)pointer.y});
    for (int tick = 0; tick < 70; tick++) {
        hold(run, 0, 1);
        assert_true(vec_length(racket->velocity) <= RUN_SPEED + 0.01f); /* the mouse is no faster than the keys */
    }
    assert_true(vec_distance(racket->at, vec(100, 400)) < 3);
    run_free(run);
}

static void where_the_ball_meets_the_racket_sets_the_angle(void **unused) {
    (void)unused;
    for (int quarter = -3; quarter <= 3; quarter++) {
        const Ball ball = stroke(ACT_DRIVE, 16 * (float)quarter, 0);
        assert_float_equal(ball.velocity.x / -ball.velocity.y, 0.14f * (float)quarter, 1e-4f);
    }
}

static void timing_sets_the_power(void **unused) {
    (void)unused;
    assert_true(stroke(ACT_DRIVE, 0, 0).velocity.y == -15);
    assert_true(stroke(ACT_DRIVE, 0, -14).power == 1);
    assert_float_equal(stroke(ACT_DRIVE, 0, -38).power, 0.5f, 1e-4f);
    assert_float_equal(stroke(ACT_DRIVE, 0, 38).power, 0.5f, 1e-4f);
    /* A swing that starts before the ball arrives still meets it, weakly. */
    assert_true(stroke(ACT_DRIVE, 0, -62 - 8 * 8).velocity.y == -9.5f);
}

static void each_button_plays_its_shot(void **unused) {
    (void)unused;
    assert_int_equal(stroke(ACT_DRIVE, 0, 0).shot, SHOT_DRIVE);
    assert_int_equal(stroke(ACT_LOB, 0, 0).shot, SHOT_LOB);
    assert_int_equal(stroke(ACT_DROP, 0, 0).shot, SHOT_DROP);
    assert_int_equal(stroke(ACTIONS_EACH + ACT_LOB, 0, 0).shot, SHOT_LOB); /* alone, either set of keys */
}

static void a_mistimed_drop_from_the_back_hits_the_tin_and_loses_the_point(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_PIP, 1);
    feed_ball(run, SIDE_HOME, vec_add(racket_of(run, SIDE_HOME)->at, vec(0, 58)), 8);
    hold(run, ACTION(ACT_DROP), 1);
    assert_int_equal(await_event(run, EVENT_POINT).detail, SIDE_AWAY);
    assert_int_equal(count_events(run, EVENT_TIN), 1);
    run_free(run);
}

static void rallies_speed_up_and_each_serve_starts_at_the_courts_tempo(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_MAGNUS, 1);
    while (run->state->rally < 5) {
        assert_false(run_is_over(run));
        run_bot_until(run, run->tick + 1);
    }
    assert_float_equal(run->state->ball.pace, 1.8f, 1e-5f);
    lose_point(run, SIDE_HOME);
    await_event(run, EVENT_HIT);
    assert_float_equal(run->state->ball.pace, 1.4f, 1e-5f);
    run_free(run);
}

static void a_swing_must_recover_before_the_next(void **unused) {
    (void)unused;
    for (int wait = 32; wait <= 33; wait++) {
        Run *run = start_match(WHO_PIP, 1);
        feed_ball(run, SIDE_HOME, vec(200, 20), 5);
        hold(run, ACTION(ACT_DRIVE), 1);
        hold(run, 0, wait - 1);
        hold(run, ACTION(ACT_DRIVE), 1);
        assert_int_equal(count_events(run, EVENT_SWING), wait == 33);
        run_free(run);
    }
}

static void in_versus_each_player_has_only_their_own_keys(void **unused) {
    (void)unused;
    Run *run = start_run(&squash_rules, "versus", 1);
    const Vec2 home = racket_of(run, SIDE_HOME)->at;
    const Vec2 away = racket_of(run, SIDE_AWAY)->at;
    hold(run, ACTION(ACTIONS_EACH + ACT_UP) | ACTION(ACTIONS_EACH + ACT_DRIVE), 10);
    assert_true(vec_distance(racket_of(run, SIDE_HOME)->at, home) == 0);
    assert_true(racket_of(run, SIDE_AWAY)->at.y < away.y);
    assert_int_equal(run->state->phase, PHASE_SERVE);

    hold(run, 0, 40);
    feed_ball(run, SIDE_AWAY, racket_of(run, SIDE_AWAY)->at, 8);
    hold(run, ACTION(ACT_DRIVE), 1);
    assert_int_equal(count_events(run, EVENT_HIT), 0);
    hold(run, ACTION(ACTIONS_EACH + ACT_DRIVE), 1);
    assert_int_equal(count_events(run, EVENT_HIT), 1);
    run_free(run);
}

static void in_versus_the_pointer_steers_whoever_has_it(void **unused) {
    (void)unused;
    for (int side = 0; side < SIDE_COUNT; side++) {
        Run *run = start_run(&squash_rules, "versus", 1);
        const Vec2 own = racket_of(run, side)->at;
        const Vec2 other = racket_of(run, 1 - side)->at;
        run_step(run, (Input){0, 100, 600, (uint8_t)side});
        hold(run, 0, 5);
        assert_true(racket_of(run, side)->at.x < own.x);
        assert_true(vec_distance(racket_of(run, 1 - side)->at, other) == 0);
        run_free(run);
    }
}

static void assert_refused(Run *run, const char *message) {
    Error error;
    assert_false(squash_rules.validate(run->state, run->level, &error));
    assert_string_equal(error.message, message);
    run_free(run);
}

static void impossible_states_are_refused(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_PIP, 1);
    run->state->players[SIDE_AWAY].who = WHO_COMPUTER;
    assert_refused(run, "these players do not belong in this mode");

    run = start_match(WHO_PIP, 1);
    run->state->players[SIDE_HOME].games = MATCH_GAMES;
    assert_refused(run, "play goes on after the match was won");

    run = start_match(WHO_PIP, 1);
    run->state->phase = PHASE_RALLY;
    assert_refused(run, "the ball would never reach the front wall");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_to_eleven_and_must_be_won_by_two),
        cmocka_unit_test(a_match_is_the_best_of_three),
        cmocka_unit_test(the_winner_of_a_point_serves_and_the_serve_clock_keeps_play_going),
        cmocka_unit_test(the_racket_moves_up_and_down_by_keys_and_by_pointer),
        cmocka_unit_test(where_the_ball_meets_the_racket_sets_the_angle),
        cmocka_unit_test(timing_sets_the_power),
        cmocka_unit_test(each_button_plays_its_shot),
        cmocka_unit_test(a_mistimed_drop_from_the_back_hits_the_tin_and_loses_the_point),
        cmocka_unit_test(rallies_speed_up_and_each_serve_starts_at_the_courts_tempo),
        cmocka_unit_test(a_swing_must_recover_before_the_next),
        cmocka_unit_test(in_versus_each_player_has_only_their_own_keys),
        cmocka_unit_test(in_versus_the_pointer_steers_whoever_has_it),
        cmocka_unit_test(impossible_states_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
