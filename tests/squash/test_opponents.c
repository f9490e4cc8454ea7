/* Opponents play fair: they react late, run at their own speed, and use only what can be seen. */
#include "squash/sparring.h"

/* The player hits from the middle of the court with the ball this far across the racket. */
static Run *hit_toward(Who opponent, float dx, int action) {
    Run *run = start_match(opponent, 7);
    run->state->players[SIDE_HOME].racket.at.x = 0;
    feed_ball(run, SIDE_HOME, vec(dx, SERVE_DEPTH), 8);
    hold(run, ACTION(action), 1);
    assert_int_equal(run->state->turn, SIDE_AWAY);
    return run;
}

static float gap_between_opponents(const Run *a, const Run *b) {
    return vec_distance(a->state->players[SIDE_AWAY].racket.at, b->state->players[SIDE_AWAY].racket.at);
}

static void nobody_answers_a_shot_before_their_reaction_time(void **unused) {
    (void)unused;
    for (int who = 0; who < LADDER_RUNGS; who++) {
        Run *left = hit_toward((Who)who, -30, ACT_DRIVE);
        Run *right = hit_toward((Who)who, 30, ACT_DROP);
        hold(left, 0, squash_style((Who)who)->reaction_ticks);
        hold(right, 0, squash_style((Who)who)->reaction_ticks);
        assert_true(gap_between_opponents(left, right) == 0);
        hold(left, 0, 1);
        hold(right, 0, 1);
        assert_true(gap_between_opponents(left, right) > 0);
        run_free(left);
        run_free(right);
    }
}

/* Neither the game's random numbers, nor the score, nor the player's keys before they act, reach an opponent. */
static void hidden_state_changes_nothing(void **unused) {
    (void)unused;
    for (int who = 0; who < LADDER_RUNGS; who++) {
        Run *plain = hit_toward((Who)who, 12, ACT_DRIVE);
        Run *altered = hit_toward((Who)who, 12, ACT_DRIVE);
        altered->state->random = random_from_seed(99);
        altered->state->players[SIDE_HOME].points = 9;
        altered->state->players[SIDE_HOME].mind.whims = random_from_seed(5);
        while (plain->state->phase == PHASE_RALLY) {
            hold(plain, 0, 1);
            hold(altered, ACTION(ACT_LOB), 1);
            assert_true(gap_between_opponents(plain, altered) == 0);
            assert_true(vec_distance(plain->state->ball.at, altered->state->ball.at) == 0);
        }
        run_free(plain);
        run_free(altered);
    }
}

static void nobody_outruns_their_speed_or_hits_beyond_their_reach(void **unused) {
    (void)unused;
    for (int who = 0; who < LADDER_RUNGS; who++) {
        Run *run = start_match((Who)who, 3);
        const Player *opponent = &run->state->players[SIDE_AWAY];
        while (run->tick < 6000) {
            const Player before = *opponent;
            const Vec2 ball = run->state->ball.at;
            const bool rallying = run->state->phase == PHASE_RALLY;
            run_bot_until(run, run->tick + 1);
            assert_true(vec_distance(before.racket.at, opponent->racket.at) <= build_of(opponent).speed + 0.01f);
            if (rallying && opponent->hits > before.hits) {
                assert_true(rect_contains(racket_area(&opponent->racket, build_of(opponent)), ball));
            }
        }
        assert_true(opponent->hits > 5);
        run_free(run);
    }
}

static void a_slow_ball_to_the_racket_is_never_missed(void **unused) {
    (void)unused;
    for (uint32_t seed = 1; seed <= 300; seed++) {
        Run *run = start_match((Who)(seed % LADDER_RUNGS), seed);
        Racket *racket = &run->state->players[SIDE_HOME].racket;
        racket->at.x = run->state->players[SIDE_AWAY].racket.at.x;
        feed_ball(run, SIDE_HOME, vec(racket->at.x, racket->at.y - 60), 8);
        hold(run, ACTION(ACT_DRIVE), 1);
        assert_int_equal(await_event(run, EVENT_HIT).detail, SIDE_AWAY);
        assert_int_equal(run->state->rally, 2);
        run_free(run);
    }
}

static void nobody_can_be_herded_to_a_wall(void **unused) {
    (void)unused;
    Run *run = start_match(WHO_MAGNUS, 1);
    for (int x = -200; x <= 200; x++) {
        run->state->players[SIDE_HOME].racket.at.x = (float)x;
        hold(run, 0, 1);
        assert_true(fabsf(run->state->players[SIDE_AWAY].racket.at.x) < COURT_HALF_WIDTH / 2);
    }
    run_free(run);
}

static float share_of(Who who, Shot shot) {
    Run *run = start_match(who, 1);
    const Player *opponent = &run->state->players[SIDE_AWAY];
    int played = 0;
    while (!run_is_over(run)) {
        const int hits = opponent->hits;
        run_bot_until(run, run->tick + 1);
        played += opponent->hits > hits && run->state->ball.shot == shot;
    }
    const float share = (float)played / (float)opponent->hits;
    run_free(run);
    return share;
}

static void they_have_styles(void **unused) {
    (void)unused;
    assert_true(share_of(WHO_MABEL, SHOT_LOB) > 0.4f);
    assert_true(share_of(WHO_BRUNO, SHOT_DRIVE) == 1);
    assert_true(share_of(WHO_SUKI, SHOT_DROP) > 0.25f);
}

static void mashing_loses_where_timed_swings_win(void **unused) {
    (void)unused;
    Person masher = person_of(SKILL_REGULAR);
    masher.mashes = true;
    assert_int_equal(person_against(person_of(SKILL_REGULAR), WHO_PIP, 10).wins, 10);
    assert_int_equal(person_against(masher, WHO_PIP, 10).wins, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_answers_a_shot_before_their_reaction_time),
        cmocka_unit_test(hidden_state_changes_nothing),
        cmocka_unit_test(nobody_outruns_their_speed_or_hits_beyond_their_reach),
        cmocka_unit_test(a_slow_ball_to_the_racket_is_never_missed),
        cmocka_unit_test(nobody_can_be_herded_to_a_wall),
        cmocka_unit_test(they_have_styles),
        cmocka_unit_test(mashing_loses_where_timed_swings_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
