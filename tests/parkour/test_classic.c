/* The exact rules of the classic mode. */
#include "courses.h"
#include "games/parkour/rules/classic.h"
#include "games/parkour/rules/obstacles.h"

static double gradient_at(double metres) { return fmin(metres / 100, 20); }

static void a_jump_has_one_speed_constant_gravity_and_a_cap(void **unused) {
    (void)unused;
    Run *run = bare_run("classic");
    const Runner *runner = &run->state->runner;
    float rise = 27;
    float height = 0;
    int ticks = 0;
    for (hold(run, JUMP, 1); !runner->grounded; hold(run, 0, 1), ticks++) {
        rise = max_float(rise - 1.3f, -19);
        height += rise;
        assert_float_equal(runner->rise, rise, 1e-4);
        assert_float_equal(runner->height, height, 1e-3);
    }
    assert_float_equal(rise, -19, 0);
    assert_int_equal(ticks, 41);
    assert_float_equal(jump_and_land(run, JUMP, 30), 267, 0.01);
    run_free(run);
}

static void there_is_no_jump_in_the_air_and_no_slide(void **unused) {
    (void)unused;
    Run *run = bare_run("classic");
    hold(run, DOWN, 3);
    assert_int_equal(run->state->runner.slide_ticks, 0);
    hold(run, JUMP, 1);
    hold(run, DOWN, 10);
    assert_float_equal(jump_and_land(run, JUMP, 1), 267, 0.01);
    hold(run, 0, 10);
    assert_int_equal(run->state->tally[TALLY_JUMPS], 1);
    run_free(run);
}

static void the_cheat_toggles_air_jumps_up_to_the_ceiling_and_marks_the_run(void **unused) {
    (void)unused;
    Run *run = bare_run("classic");
    assert_false(run_summary(run).assisted);
    hold(run, CHEAT, 5);
    float top = 0;
    for (int tick = 0; tick < 200; tick++) {
        hold(run, tick % 10 == 0 ? JUMP : 0, 1);
        top = max_float(top, run->state->runner.height);
    }
    assert_float_equal(top, 440, 0);
    assert_int_equal(run->state->tally[TALLY_AIR_JUMPS], 19);

    GameState loaded = {0};
    Error error;
    cJSON *saved = fields_to_json(parkour_rules.state_fields, run->state);
    assert_true(fields_from_json(parkour_rules.state_fields, saved, &loaded, &error));
    assert_true(loaded.cheating && loaded.cheated);
    cJSON_Delete(saved);

    hold(run, CHEAT, 1);
    hold(run, JUMP, 1);
    assert_int_equal(run->state->tally[TALLY_AIR_JUMPS], 19);
    assert_true(run_summary(run).assisted);
    run_free(run);
}

static void distance_and_obstacle_speed_follow_the_gradient(void **unused) {
    (void)unused;
    Run *run = bare_run("classic");
    const Obstacle *fence = add_obstacle(run, OBSTACLE_FENCE, 400000);
    const Runner *runner = &run->state->runner;
    for (double metres = 0; metres < 2500;) {
        const double gradient = gradient_at(metres);
        const double ahead = fence->x - runner->x;
        hold(run, 0, 1);
        metres += 0.1 + 0.01 * gradient;
        assert_true(runner->metres == metres);
        assert_int_equal(run_summary(run).score, (int)metres);
        assert_float_equal((ahead - (fence->x - runner->x)), (8 + gradient), 1e-4);
    }
    run_free(run);
}

static void check_pinball(const Obstacle *pinball, double metres) {
    assert_true(metres >= 50);
    /* The second difference of its height is its gravity, on any tick that holds no bounce. */
    float gravity = 0;
    for (int tick = 1; tick < 6; tick++) {
        const float before = parkour_obstacle_bounds(pinball, 0, tick - 1).y;
        const float after = parkour_obstacle_bounds(pinball, 0, tick + 1).y;
        gravity = max_float(gravity, 2 * parkour_obstacle_bounds(pinball, 0, tick).y - before - after);
    }
    assert_float_equal(gravity, (0.5 + 0.06 * gradient_at(metres)), 1e-3);
}

static void obstacles_keep_their_spacing_and_pinballs_their_rules(void **unused) {
    (void)unused;
    int seen[OBSTACLE_KIND_COUNT] = {0};
    int tightest_slack = 1000;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Run *run = start_run(&parkour_rules, "classic", seed);
        const Course *course = &run->state->course;
        double last_x = 0;
        for (int last_tick = 0; run->tick < 13000 && !run_is_over(run);) {
            run_bot_until(run, run->tick + 1);
            const Obstacle *newest = &course->obstacles[max_int(course->obstacle_count - 1, 0)];
            if (course->obstacle_count == 0 || newest->x == last_x) {
                continue;
            }
            const double metres = run->state->runner.metres;
            const double slack = run->tick - last_tick - 1 - (80 - 3 * gradient_at(metres));
            assert_true(slack >= 0);
            tightest_slack = min_int(tightest_slack, (int)slack);
            if (newest->kind == OBSTACLE_PINBALL) {
                check_pinball(newest, metres);
            }
            seen[newest->kind]++;
            last_x = newest->x;
            last_tick = run->tick;
        }
        run_free(run);
    }
    assert_int_equal(tightest_slack, 0);
    assert_true(seen[OBSTACLE_FENCE] > seen[OBSTACLE_TREE] && seen[OBSTACLE_TREE] > seen[OBSTACLE_PINBALL]);
    assert_true(seen[OBSTACLE_PINBALL] > 200);
    for (ObstacleKind kind = OBSTACLE_SPIKES; kind < OBSTACLE_KIND_COUNT; kind++) {
        assert_int_equal(seen[kind], 0);
    }
}

static void each_tick_tries_fence_tree_and_pinball_at_their_odds(void **unused) {
    (void)unused;
    enum { TRIES = 3000000 };
    static const double distances[] = {49.9, 50, 1000, 2600};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        Random random = random_from_seed(7);
        int drawn[OBSTACLE_KIND_COUNT] = {0};
        for (int try = 0; try < TRIES; try++) {
            drawn[parkour_classic_draw(&random, distances[i])]++;
        }
        const double g = gradient_at(distances[i]);
        const double fences = TRIES / (100 - 2 * g);
        const double trees = (TRIES - fences) / (120 - 2 * g);
        const double pinballs = distances[i] < 50 ? 0 : (TRIES - fences - trees) / (200 - 2 * g);
        assert_true(fabs(drawn[OBSTACLE_FENCE] - fences) <= 3 * sqrt(fences));
        assert_true(fabs(drawn[OBSTACLE_TREE] - trees) <= 3 * sqrt(trees));
        assert_true(fabs(drawn[OBSTACLE_PINBALL] - pinballs) <= 3 * sqrt(pinballs));
    }
}

/* With the middle of the runner's circle at this place. */
static bool touches(const Obstacle *obstacle, float x, float middle_height) {
    return parkour_runner_near(&(Runner){.x = x, .height = middle_height - 32}, MODE_CLASSIC, obstacle, 0);
}

static void obstacles_forgive_ten_at_the_sides_and_five_at_the_top(void **unused) {
    (void)unused;
    for (ObstacleKind kind = OBSTACLE_FENCE; kind <= OBSTACLE_PINBALL; kind++) {
        const Obstacle obstacle = {.kind = kind};
        const Rect drawn = parkour_obstacle_bounds(&obstacle, 0, 0);
        const bool round = kind == OBSTACLE_PINBALL;
        const float side = drawn.w / 2 - 10;
        const float top = drawn.h - 5;
        const float waist = round ? top - side : 32;
        for (int sign = -1; sign <= 1; sign += 2) {
            assert_true(touches(&obstacle, (float)sign * (side + 31.9f), waist));
            assert_false(touches(&obstacle, (float)sign * (side + 32.1f), waist));
        }
        assert_true(touches(&obstacle, 0, top + 31.9f));
        assert_false(touches(&obstacle, 0, top + 32.1f));
        /* Off a corner, a circle misses where a square would not. */
        assert_false(touches(&obstacle, side + 23, top + 23));
        assert_int_equal(touches(&obstacle, side + 22, top + 22), !round);
    }
}

static void fences_lengthen_and_trees_grow_twice(void **unused) {
    (void)unused;
    static const float cases[][3] = {{2.9f, 72, 124}, {3, 144, 148.8f}, {6, 216, 173.6f}, {20, 216, 173.6f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Rect fence = parkour_obstacle_bounds(&(Obstacle){OBSTACLE_FENCE, .gradient = cases[i][0]}, 0, 0);
        const Rect tree = parkour_obstacle_bounds(&(Obstacle){OBSTACLE_TREE, .gradient = cases[i][0]}, 0, 0);
        assert_float_equal(fence.w, cases[i][1], 0);
        assert_float_equal(fence.h, 62, 0);
        assert_float_equal(tree.h, cases[i][2], 0.01);
    }
    /* The far end of the longest fence hurts too. */
    assert_true(touches(&(Obstacle){OBSTACLE_FENCE, .gradient = 6}, 108 - 10 + 31.9f, 32));
}

static void touching_an_obstacle_ends_the_run(void **unused) {
    (void)unused;
    Run *run = bare_run("classic");
    add_obstacle(run, OBSTACLE_FENCE, 150);
    hold(run, 0, 60);
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    assert_int_equal(run->tick, 12);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_has_one_speed_constant_gravity_and_a_cap),
        cmocka_unit_test(there_is_no_jump_in_the_air_and_no_slide),
        cmocka_unit_test(the_cheat_toggles_air_jumps_up_to_the_ceiling_and_marks_the_run),
        cmocka_unit_test(distance_and_obstacle_speed_follow_the_gradient),
        cmocka_unit_test(obstacles_keep_their_spacing_and_pinballs_their_rules),
        cmocka_unit_test(each_tick_tries_fence_tree_and_pinball_at_their_odds),
        cmocka_unit_test(obstacles_forgive_ten_at_the_sides_and_five_at_the_top),
        cmocka_unit_test(fences_lengthen_and_trees_grow_twice),
        cmocka_unit_test(touching_an_obstacle_ends_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
