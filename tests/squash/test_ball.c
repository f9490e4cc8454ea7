/* The ball against the walls, and what sets the three shots apart. */
#include "squash/sparring.h"

static void is_put_back_tangent_to_each_wall_at_any_speed(void **unused) {
    (void)unused;
    static const float speeds[] = {1.5f, 7, 40, 700, 100000};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        for (int wall = -1; wall <= 1; wall += 2) {
            const float side = (float)wall;
            Ball ball = {.at = vec(side * 310, 300), .velocity = vec(side * speeds[i], 0), .height = 50, .pace = 1};
            assert_int_equal(squash_ball_fly(&ball), MET_SIDE_WALL);
            assert_true(ball.at.x == side * (COURT_HALF_WIDTH - BALL_RADIUS));
            assert_true(ball.velocity.x == -side * speeds[i]);
        }
        Ball ball = {.at = vec(0, 10), .velocity = vec(0, -speeds[i]), .height = 50, .pace = 1};
        assert_int_equal(squash_ball_fly(&ball), MET_FRONT_WALL);
        assert_true(ball.at.y == BALL_RADIUS && ball.velocity.y > 0);
    }
}

static void leaves_a_corner_tangent_to_both_walls(void **unused) {
    (void)unused;
    Ball ball = {.at = vec(310, 14), .velocity = vec(10, -12), .height = 50, .pace = 2};
    assert_int_equal(squash_ball_fly(&ball), MET_SIDE_WALL | MET_FRONT_WALL);
    assert_true(ball.at.x == COURT_HALF_WIDTH - BALL_RADIUS && ball.at.y == BALL_RADIUS);
    assert_true(ball.velocity.x < 0 && ball.velocity.y > 0);
}

typedef struct {
    float wall_height, first_playable_depth;
    Ball dead;
} Journey;

static Journey fly_random_shot(Random *random, Shot shot, float least_power) {
    Ball ball = {.at.x = random_float(random, -BALL_SIDE_LIMIT, BALL_SIDE_LIMIT)};
    ball.at.y = random_float(random, RACKET_FRONT_LIMIT - RACKET_HALF_DEPTH, RACKET_BACK_LIMIT + RACKET_HALF_DEPTH);
    ball.height = random_float(random, 0, REACH_HEIGHT);
    ball.pace = random_float(random, 1, TOP_PACE);
    const float power = random_float(random, least_power, 1);
    squash_ball_launch(&ball, shot, power, random_float(random, -WIDEST_SLOPE, WIDEST_SLOPE));
    Journey journey = {.first_playable_depth = INFINITY};
    for (int tick = 0; !ball_is_dead(&ball); tick++) {
        assert_true(tick < FULL_FORESIGHT);
        journey.wall_height = squash_ball_fly(&ball) & MET_FRONT_WALL ? ball.height : journey.wall_height;
        assert_true(fabsf(ball.at.x) <= BALL_SIDE_LIMIT && ball.at.y >= BALL_RADIUS && ball.height >= 0);
        if (ball_is_playable(&ball)) {
            journey.first_playable_depth = min_float(journey.first_playable_depth, ball.at.y);
        }
    }
    assert_float_equal(journey.wall_height, squash_shot_wall_height(shot), 0.5f);
    journey.dead = ball;
    return journey;
}

static void a_drive_carries_to_the_back_line(void **unused) {
    (void)unused;
    Random random = random_from_seed(1);
    for (int i = 0; i < 2000; i++) {
        const Journey journey = fly_random_shot(&random, SHOT_DRIVE, 0);
        assert_true(journey.first_playable_depth < RACKET_FRONT_LIMIT);
        assert_true(journey.dead.at.y > COURT_LENGTH);
    }
}

static void a_lob_is_out_of_reach_until_behind_the_short_line(void **unused) {
    (void)unused;
    Random random = random_from_seed(2);
    for (int i = 0; i < 2000; i++) {
        const Journey journey = fly_random_shot(&random, SHOT_LOB, 0);
        assert_true(journey.first_playable_depth > SHORT_LINE && journey.first_playable_depth < RACKET_BACK_LIMIT);
    }
}

static void a_drop_dies_before_the_short_line(void **unused) {
    (void)unused;
    Random random = random_from_seed(3);
    for (int i = 0; i < 2000; i++) {
        const Ball dead = fly_random_shot(&random, SHOT_DROP, TIN_POWER).dead;
        assert_int_equal(dead.bounces, 2);
        assert_true(dead.at.y > RACKET_FRONT_LIMIT && dead.at.y < SHORT_LINE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_put_back_tangent_to_each_wall_at_any_speed),
        cmocka_unit_test(leaves_a_corner_tangent_to_both_walls),
        cmocka_unit_test(a_drive_carries_to_the_back_line),
        cmocka_unit_test(a_lob_is_out_of_reach_until_behind_the_short_line),
        cmocka_unit_test(a_drop_dies_before_the_short_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
