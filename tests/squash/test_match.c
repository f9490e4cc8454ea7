/* The score and the controls in match, versus and tour. */
#include "games/squash/rules/court.h"
#include "games/squash/rules/score.h"
#include "squash/sparring.h"

static Racket *racket_of(Run *run, int side) { return &run->state->players[side].racket; }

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
    hold(run, ACTION(ACT_UP), 80);
    assert_true(racket->at.y == RACKET_FRONT_LIMIT);

    const Vec2 pointer = court_to_screen(vec(100, 400), RACKET_HEIGHT);
    run_step(run, (Input){0, .pointer_x = (int16_t)pointer.x, .pointer_y = (int16_t)pointer.y});
    for (int tick = 0; tick < 70; tick++) {
        hold(run, 0, 1);
        assert_true(vec_length(racket->velocity) <= 6.41f); /* the mouse is no faster than the keys */
    }
    assert_true(vec_distance(racket->at, vec(100, 400)) < 3);
    run_free(run);
}

static void rallies_speed_up_and_each_serve_starts_at_the_courts_tempo(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_MAGNUS, 1);
    while (run->state->rally < 5) {
        assert_false(run_is_over(run));
        run_bot_until(run, run->tick + 1);
    }
    assert_float_equal(run->state->ball.pace, 1.1f + 4 * 0.08f, 1e-5f);
    lose_point(run, SIDE_HOME);
    await_event(run, EVENT_HIT);
    assert_float_equal(run->state->ball.pace, 1.1f, 1e-5f);
    run_free(run);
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

static void a_cup_is_three_matches_to_four_points_and_one_loss_ends_it(void **unused) {
    (void)unused;
    static const int conceded[][CUP_MATCHES] = {{0, 1, 1}, {3, 0, 0}, {3, 2, 0}, {3, 3, 0}, {0, 4, 0}};
    static const int stars[] = {3, 2, 2, 1, 0};
    for (int i = 0; i < COUNT_OF(stars); i++) {
        Run *run = start_with_loadout("tour", (GameLoadout){.cup = CUP_SEASIDE}, 1);
        for (int match = 0; match < CUP_MATCHES && !run_is_over(run); match++) {
            assert_int_equal(run->state->players[SIDE_AWAY].who, ((Who[]){WHO_OTTO, WHO_NICO, WHO_BRUNO})[match]);
            assert_int_equal(run->state->ball.wind != 0, match == 2);
            for (int point = 0; games_played(run->state) == match; point++) {
                lose_point(run, point < conceded[i][match] ? SIDE_HOME : SIDE_AWAY);
            }
        }
        assert_int_equal(run_summary(run).stars, stars[i]);
        assert_int_equal(games_played(run->state), stars[i] ? 3 : 2);
        run_free(run);
    }
}

static void nobody_meets_their_own_double(void **unused) {
    (void)unused;
    Run *run = start_with_loadout("match", (GameLoadout){WHO_SUKI, .athlete = ATHLETE_SUKI, .gear = GEAR_HERON}, 1);
    const Player *players = run->state->players;
    assert_true(players[SIDE_HOME].who == WHO_SUKI && players[SIDE_HOME].build.reach == 88 + 16);
    assert_true(players[SIDE_AWAY].who == WHO_FRIEND && players[SIDE_AWAY].wits.like == WHO_SUKI);
    run_free(run);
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
    run->state->players[SIDE_AWAY].wits.like = WHO_COMPUTER;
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
        cmocka_unit_test(rallies_speed_up_and_each_serve_starts_at_the_courts_tempo),
        cmocka_unit_test(in_versus_each_player_has_only_their_own_keys),
        cmocka_unit_test(in_versus_the_pointer_steers_whoever_has_it),
        cmocka_unit_test(a_cup_is_three_matches_to_four_points_and_one_loss_ends_it),
        cmocka_unit_test(nobody_meets_their_own_double),
        cmocka_unit_test(impossible_states_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
