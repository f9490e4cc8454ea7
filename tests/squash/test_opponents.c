/* Opponents react late, use only what can be seen, have habits, and remember. */
#include "squash/sparring.h"

static Player *away_of(const Run *run) { return &run->state->players[SIDE_AWAY]; }

/* The player has just hit a hurried shot from the middle of the court. */
static Run *hit_at(Who opponent, int action) {
    Run *run = start_match(opponent, 7);
    run->state->players[SIDE_HOME].racket.at = vec(0, 300);
    feed_ball(run, SIDE_HOME, vec(-50, 300), 8);
    hold(run, ACTION(action), 1);
    assert_int_equal(run->state->turn, SIDE_AWAY);
    return run;
}

static float gap_between_opponents(const Run *a, const Run *b) {
    return vec_distance(away_of(a)->racket.at, away_of(b)->racket.at);
}

static void nobody_answers_a_new_shot_before_their_reaction_time(void **unused) {
    (void)unused;
    for (Who who = 0; (int)who < LADDER_RUNGS; who++) {
        Run *deep = hit_at(who, ACT_LOB), *short_one = hit_at(who, ACT_DROP);
        hold(deep, 0, squash_rival(who)->reaction_ticks);
        hold(short_one, 0, squash_rival(who)->reaction_ticks);
        assert_true(gap_between_opponents(deep, short_one) == 0);
        hold(deep, 0, 1);
        hold(short_one, 0, 1);
        assert_true(gap_between_opponents(deep, short_one) > 0);
        run_free(deep);
        run_free(short_one);
    }
}

/* Neither the game's random numbers, nor the score, nor the player's keys before they act, reach an opponent. */
static void hidden_state_changes_nothing(void **unused) {
    (void)unused;
    for (Who who = 0; (int)who < LADDER_RUNGS; who++) {
        Run *plain = hit_at(who, ACT_DRIVE), *altered = hit_at(who, ACT_DRIVE);
        altered->state->random = random_from_seed(99);
        altered->state->players[SIDE_HOME].points = 9;
        while (plain->state->phase == PHASE_RALLY && plain->state->turn == SIDE_AWAY) {
            hold(plain, 0, 1);
            hold(altered, ACTION(ACT_LOB), 1);
            assert_true(gap_between_opponents(plain, altered) == 0);
        }
        assert_true(vec_distance(plain->state->ball.velocity, altered->state->ball.velocity) == 0);
        run_free(plain);
        run_free(altered);
    }
}

static void every_serve_is_returned(void **unused) {
    (void)unused;
    for (Who who = 0; (int)who < LADDER_RUNGS; who++) {
        for (int wait = 1; wait <= SERVE_SWAY_TICKS; wait += 7) {
            Run *run = start_match(who, (uint32_t)wait);
            hold(run, wait % 3 ? 0 : ACTION(wait % 2 ? ACT_LEFT : ACT_RIGHT), wait);
            hold(run, ACTION(wait % 4 ? ACT_DRIVE : ACT_LOB), 1);
            while (run->state->phase == PHASE_RALLY && run->state->rally < 2) {
                hold(run, 0, 1);
            }
            if (run->state->rally < 2) {
                fail_msg("%s lets a serve at tick %d go", squash_who_names[who], wait);
            }
            run_free(run);
        }
    }
}

static void a_shot_that_won_is_waited_for_and_read_sooner(void **unused) {
    (void)unused;
    static const int reaction_ticks[] = {27, 20, 13, 1};
    Run *run = hit_at(WHO_PIP, ACT_DROP);
    Wits *wits = &away_of(run)->wits;
    const Sight sight = sight_of(run->state, SIDE_AWAY);
    float depth = INFINITY;
    for (int lost = 0; lost <= MOST_WARY; lost++) {
        wits->repeats = 0;
        squash_wits_alert(wits, &sight, false);
        assert_int_equal(wits->ticks_to_glance, reaction_ticks[lost]);
        assert_true(squash_wits_wait(wits, &sight).goal.y < depth);
        depth = squash_wits_wait(wits, &sight).goal.y;
        squash_wits_learn(wits, &sight, false);
    }
    assert_true(depth < SHORT_LINE);
    run_free(run);
}

static void assert_habit(Who who, Occasion occasion, Shot shot, float aim) {
    occasion.whim = -0.5f;
    const Plan plan = squash_rival(who)->habit(occasion);
    assert_true(plan.shot == shot && plan.aim == aim);
}

static void each_has_the_habit_that_the_menu_tells_of(void **unused) {
    (void)unused;
    assert_habit(WHO_TILLY, (Occasion){.answered = {SHOT_DROP, 0.3f}}, SHOT_DROP, 0.3f);
    assert_habit(WHO_MABEL, (Occasion){.shots = 0}, SHOT_LOB, -1);
    assert_habit(WHO_OTTO, (Occasion){.shots = 3}, SHOT_DRIVE, 1);
    assert_habit(WHO_OTTO, (Occasion){.shots = 4}, SHOT_DRIVE, -1);
    assert_habit(WHO_NICO, (Occasion){.from.x = 200}, SHOT_BOAST, 1);
    assert_habit(WHO_BRUNO, (Occasion){.from.x = -200}, SHOT_DRIVE, 1);
    assert_habit(WHO_IVY, (Occasion){.shots = 1}, SHOT_DRIVE, -1);
    assert_habit(WHO_IVY, (Occasion){.shots = 2}, SHOT_DROP, -1);
    assert_habit(WHO_SUKI, (Occasion){.rival.y = 600}, SHOT_DROP, -1);
    assert_habit(WHO_SUKI, (Occasion){.rival.y = 400}, SHOT_DRIVE, -1);
    assert_habit(WHO_COMPUTER, (Occasion){.rival.x = 100, .rival_velocity.x = -5}, SHOT_DRIVE, 1);
    assert_habit(WHO_KOFI, (Occasion){.from.x = 200}, SHOT_DRIVE, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_answers_a_new_shot_before_their_reaction_time),
        cmocka_unit_test(hidden_state_changes_nothing),
        cmocka_unit_test(every_serve_is_returned),
        cmocka_unit_test(a_shot_that_won_is_waited_for_and_read_sooner),
        cmocka_unit_test(each_has_the_habit_that_the_menu_tells_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
