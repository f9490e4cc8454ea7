/* Running, winding up, charging, aiming and diving; and what each court does to the ball. */
#include "games/squash/rules/stroke.h"
#include "squash/sparring.h"

static Player *home_of(const Run *run) { return &run->state->players[SIDE_HOME]; }

/* A low ball comes straight down the court, `aside` from the player and `ticks` away. */
static Run *fed(float aside, int ticks) {
    Run *run = start_run(&squash_rules, "versus", 1);
    run->state->players[SIDE_AWAY].racket.at = vec(280, RACKET_BACK_LIMIT);
    feed_ball(run, SIDE_HOME, vec_add(home_of(run)->racket.at, vec(aside, -8 * (float)ticks)), 8);
    return run;
}

static Ball played(Run *run, int shot_action, ActionSet then_held) {
    for (ActionSet keys = ACTION(shot_action); run->state->turn == SIDE_HOME; keys = then_held) {
        assert_int_equal(run->state->phase, PHASE_RALLY);
        hold(run, keys, 1);
    }
    const Ball ball = run->state->ball;
    run_free(run);
    return ball;
}

static float x_at_depth(Ball ball, float depth) {
    while (!ball.returning || ball.at.y < depth) {
        squash_ball_fly(&ball);
    }
    return ball.at.x;
}

static void the_longer_one_stands_set_the_harder_the_shot(void **unused) {
    (void)unused;
    assert_float_equal(played(fed(60, 0), ACT_DRIVE, 0).power, 0.1f + 0.9f / 26, 1e-5f);
    assert_float_equal(played(fed(60, 12), ACT_DRIVE, 0).power, 0.55f, 1e-5f);
    assert_true(played(fed(60, 25), ACT_DRIVE, 0).power == 1);
}

static void steering_aims_the_shot_and_no_longer_moves_the_player(void **unused) {
    (void)unused;
    for (int way = -1; way <= 1; way += 2) {
        Run *run = fed(SWEET_REACH * 92, 30);
        const Vec2 feet = home_of(run)->racket.at;
        hold(run, ACTION(ACT_DRIVE), 1);
        hold(run, ACTION(way < 0 ? ACT_LEFT : ACT_RIGHT), 20);
        assert_true(vec_distance(home_of(run)->racket.at, feet) < 0.01f);
        assert_float_equal(x_at_depth(played(run, ACT_DRIVE, 0), 560), AIM_SPAN * (float)way, 12);
    }
}

static void each_button_plays_its_shot_and_a_second_press_changes_it(void **unused) {
    (void)unused;
    for (Shot shot = 0; shot < SHOT_COUNT; shot++) {
        assert_int_equal(played(fed(60, 20), ACT_DRIVE + (int)shot, 0).shot, shot);
    }
    assert_int_equal(played(fed(60, 20), ACT_DRIVE, ACTION(ACT_LOB)).shot, SHOT_LOB);
}

static void winding_up_far_from_the_ball_slows_the_run(void **unused) {
    (void)unused;
    for (int wound_up = 0; wound_up < 2; wound_up++) {
        Run *run = fed(-220, 50);
        hold(run, ACTION(ACT_UP) | (wound_up ? ACTION(ACT_DRIVE) : 0), 12);
        assert_float_equal(home_of(run)->racket.velocity.y, (wound_up ? -6.4f * 0.72f : -6.4f), 1e-3f);
        run_free(run);
    }
}

static void a_ball_just_out_of_reach_is_dived_for_and_scooped_up(void **unused) {
    (void)unused;
    const Ball scooped = played(fed(92 + 60, 20), ACT_DRIVE, 0);
    assert_true(scooped.shot == SHOT_LOB && scooped.power == HURRIED_POWER);
    Run *run = fed(92 + 64, 20);
    hold(run, ACTION(ACT_DRIVE), 1);
    assert_int_equal(await_event(run, EVENT_POINT).detail, SIDE_AWAY);
    assert_false(home_of(run)->dived);
    run_free(run);
}

static void a_hurried_drop_from_the_back_hits_the_tin(void **unused) {
    (void)unused;
    Run *run = fed(60, 1);
    hold(run, ACTION(ACT_DROP), 1);
    assert_int_equal(await_event(run, EVENT_POINT).detail, SIDE_AWAY);
    assert_int_equal(count_events(run, EVENT_TIN), 1);
    run_free(run);
}

static void a_boast_goes_by_one_side_wall_and_bounces_short_near_the_other(void **unused) {
    (void)unused;
    Ball ball = played(fed(60, 30), ACT_BOAST, ACTION(ACT_RIGHT));
    unsigned met = 0;
    while (!(met = squash_ball_fly(&ball))) {
    }
    assert_true(met == MET_SIDE_WALL && ball.at.x > 0);
    while (ball.bounces == 0) {
        squash_ball_fly(&ball);
    }
    assert_true(ball.at.x < -100 && ball.at.y < 200);
}

static void a_good_rally_earns_a_special_drive_that_cannot_be_hit_back_hard(void **unused) {
    (void)unused;
    Run *run = fed(60, 30);
    run->state->rally = SPIRIT_FROM_SHOT - 1;
    home_of(run)->spirit = FULL_SPIRIT - 24;
    hold(run, ACTION(ACT_DRIVE), 1);
    await_event(run, EVENT_INSPIRED);
    feed_ball(run, SIDE_HOME, home_of(run)->racket.at, 8);
    hold(run, ACTION(ACT_DRIVE), 1);
    assert_true(run->state->ball.is_special && home_of(run)->spirit == 0);
    assert_float_equal(run->state->ball.pace, 1.1f + 3 * 0.08f + 0.45f, 1e-5f);
    run_free(run);

    run = fed(60, 30);
    run->state->ball.is_special = true;
    assert_true(played(run, ACT_DRIVE, 0).power == SERVE_POWER);
}

static void nobody_stands_inside_the_one_who_must_hit(void **unused) {
    (void)unused;
    Random random = random_from_seed(3);
    for (int i = 0; i < 20000; i++) {
        Racket striker = {.at.x = random_float(&random, -400, 400)};
        striker.at = squash_racket_confine(vec(striker.at.x, random_float(&random, 0, 800)));
        Racket other = {.at = squash_racket_confine(
                            vec_add(striker.at, vec_polar(random_float(&random, 0, TAU), (float)(i % 90))))};
        squash_make_way(&other, &striker);
        const Vec2 gap = vec_sub(other.at, striker.at);
        assert_true(vec_length(vec(gap.x / BODY_WIDTH, gap.y / BODY_DEPTH)) > 0.998f);
        assert_true(vec_distance(other.at, squash_racket_confine(other.at)) == 0);
    }
}

static Ball at_first_bounce(Court court, int wind, float x, float aim) {
    Ball ball = {.at = {x, 500}, .height = 40, .pace = 1, .court = court, .wind = wind};
    squash_ball_launch(&ball, SHOT_DRIVE, 1, aim);
    while (ball.bounces == 0) {
        squash_ball_fly(&ball);
    }
    return ball;
}

static void five_courts_play_in_ways_of_their_own(void **unused) {
    (void)unused;
    assert_true(at_first_bounce(COURT_ROOFTOP, 0, 20, 0).at.x == 20);
    assert_float_equal(at_first_bounce(COURT_BEACH, -1, 20, 0).at.x, -90, 10);
    assert_float_equal(at_first_bounce(COURT_GLASSHOUSE, 0, 20, 0).velocity.y, 11 * 1.15f, 1e-4f);
    assert_float_equal(at_first_bounce(COURT_GARDEN, 0, 20, 0).velocity.y, 11 * 0.55f, 1e-4f);
    assert_float_equal(at_first_bounce(COURT_PYRAMIDS, 0, 20, 0).velocity.x, 11 * 0.42f, 1e-4f);
    assert_true(at_first_bounce(COURT_PYRAMIDS, 0, 96, 0).velocity.x == 0);
    assert_float_equal(at_first_bounce(COURT_NEON, 0, 200, 0.3f).pace, 1.3f, 1e-5f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longer_one_stands_set_the_harder_the_shot),
        cmocka_unit_test(steering_aims_the_shot_and_no_longer_moves_the_player),
        cmocka_unit_test(each_button_plays_its_shot_and_a_second_press_changes_it),
        cmocka_unit_test(winding_up_far_from_the_ball_slows_the_run),
        cmocka_unit_test(a_ball_just_out_of_reach_is_dived_for_and_scooped_up),
        cmocka_unit_test(a_hurried_drop_from_the_back_hits_the_tin),
        cmocka_unit_test(a_boast_goes_by_one_side_wall_and_bounces_short_near_the_other),
        cmocka_unit_test(a_good_rally_earns_a_special_drive_that_cannot_be_hit_back_hard),
        cmocka_unit_test(nobody_stands_inside_the_one_who_must_hit),
        cmocka_unit_test(five_courts_play_in_ways_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
