/* Moons, walls, Maggie and the Emperor. */
#include "base/memory.h"
#include "fixtures.h"
#include "games/slingshot/rules/layout_writer.h"
#include "games/slingshot/rules/space.h"

#include <string.h>

#define MOON "<Moon x='2' y='2' radius='1.5' reach='4.5'/>\n"
#define WALLS "<Walls left='-12' right='4' top='3'/>\n"
#define MAGGIES BIRD("BirdMagnet") BIRD("BirdMagnet")
#define EMPEROR PIG("BossEmperor", -3, -2.67) "<Throne x='1' y='-2.67'/><Throne x='5' y='-2.67'/>\n"

static Shot shot_of(float degrees, float power, int ability_tick) {
    return sling_shot_from_aim((Aim){degrees * PI / 180, power}, ability_tick);
}

static void a_moons_gravity_replaces_the_grounds_within_its_reach_and_two_add_up(void **unused) {
    (void)unused;
    const Layout layout = {.moons = {{0, 0, 1, 4}, {6, 0, 1, 4}}, .moon_count = 2};
    const Vec2 under = sling_flight_gravity(&layout, vec(0, -3.9f)),
               beyond = sling_flight_gravity(&layout, vec(0, -4.1f));
    assert_float_equal(under.y, 19.62f, 1e-4f);
    assert_float_equal(beyond.y, -4.7088f, 1e-4f);
    assert_true(under.x == 0 && beyond.x == 0 && vec_length(sling_flight_gravity(&layout, vec(3, 0))) == 0);
}

static void things_stand_under_a_moon_and_beside_it_but_fall_from_beyond_its_reach(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, MOON "<Pig type='BasicMedium' x='2' y='0.12' rotation='180'/>" BLOCK(
                                                  "RectBig", "wood", 4.53, 2, 0));
    assert_true(sling_level_stands(run->level));
    run_free(run);
    run = start_level(THREE_PLAIN_BIRDS, MOON PIG("BasicSmall", 2, -2.6));
    assert_float_equal(run->level->settled.bodies[0].at.y, -3.275f, 0.01f);
    run_free(run);
}

static void the_dots_are_the_true_path_round_moons_and_off_walls(void **unused) {
    (void)unused;
    Random random = random_from_seed(1);
    int turned_back = 0;
    for (int i = 0; i < 24; i++) {
        Run *run = start_level(THREE_PLAIN_BIRDS, i % 2 ? MOON SAFE_PIG : WALLS SAFE_PIG);
        const Shot shot = random_shot(&random);
        const Flyer *bird = &run->state->flight.flyers[0];
        Glide glide = sling_start_glide(&run->level->layout, sling_shot_aim(shot));
        let_fly(run, shot);
        for (hold(run, 0, 1); bird->landed_ticks == 0 && !bird->gone; hold(run, 0, 1)) {
            assert_true(vec_distance(sling_glide(&run->level->layout, BIRD_PLAIN, &glide), bird->at) < 1e-3f);
        }
        turned_back += glide.speed_x < 0;
        run_free(run);
    }
    assert_true(turned_back >= 4);
}

static void a_wall_gives_a_bird_all_its_speed_back_and_leaves_it_its_ability(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdYellow"), WALLS SAFE_PIG);
    let_fly(run, shot_of(15, 1, 0));
    const float speed = run->state->flight.flyers[0].velocity.x;
    while (count_events(run, EVENT_REBOUND) == 0) {
        hold(run, 0, 1);
    }
    assert_true(run->state->flight.flyers[0].velocity.x == -speed);
    assert_true(sling_ability_ready(&run->state->flight));
    run_free(run);
}

static void a_wall_throws_stone_back_unharmed(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, WALLS BLOCK("Circle", "stone", 2, -3.1, 0) SAFE_PIG);
    const Body *ball = &run->state->arena.bodies[0];
    let_fly(run, shot_at(run, vec(1.7f, -3.05f), false));
    Body before = *ball;
    float speed_in = 0;
    while (ball->at.x >= before.at.x && run->state->phase == PHASE_FLYING) {
        speed_in = max_float(ball->at.x - before.at.x, speed_in * 0.98f);
        before = *ball;
        hold(run, 0, 1);
    }
    const float turned_at = ball->at.x;
    hold(run, 0, 1);
    assert_float_equal(turned_at, 3.6f, 0.08f);
    assert_float_equal((turned_at - ball->at.x) / speed_in, 0.9f, 0.08f);
    assert_true(ball->health == before.health);
    run_free(run);
}

static void maggie_hangs_still_and_pulls_through_rock_what_is_within_her_reach(void **unused) {
    (void)unused;
    Run *run = start_level(MAGGIES, BLOCK("SquareHole", "stone", -2, -3.08, 0)
                                        BLOCK("SquareHole", "stone", 1.5, -3.08, 0) WALL(-2, -1.5, 3, 1) SAFE_PIG);
    const GameState *state = run->state;
    let_fly(run, shot_at(run, vec(-2, -0.2f), false));
    hold(run, 0, 30);
    const Vec2 at = state->flight.flyers[0].at;
    hold(run, ACTION(ACTION_FIRE), MAGNET_TICKS);
    assert_true(sling_is_pulling(&state->flight) && vec_distance(state->flight.flyers[0].at, at) == 0);
    assert_float_equal(state->arena.bodies[0].at.y, -1.81f - 0.42f, 0.03f);
    assert_memory_equal(&state->arena.bodies[1], &state->before.bodies[1], sizeof(Body));
    hold(run, 0, 1);
    assert_true(state->flight.flyers[0].gone);
    hold(run, 0, 45);
    assert_float_equal(state->arena.bodies[0].at.y, -3.08f, 0.03f);
    run_free(run);
}

static void the_emperor_loses_a_third_to_any_blow_and_escapes_to_each_throne_in_turn(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, EMPEROR);
    const Body *emperor = &run->state->arena.bodies[0];
    for (int throne = 0; throne < 2; throne++) {
        assert_int_equal(take_shot(run, shot_at(run, emperor->at, false), EVENT_ESCAPE), 1);
        assert_true(emperor->health == (float)(2 - throne) / 3);
        assert_float_equal(emperor->at.x, (float)(1 + 4 * throne), 0.01f);
    }
    assert_int_equal(take_shot(run, shot_at(run, emperor->at, false), EVENT_ESCAPE), 0);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void a_shot_restored_at_any_moment_goes_on_the_same(void **unused) {
    (void)unused;
    static const char *const objects[] = {MOON PIG("BasicMedium", 2, 3.88) SAFE_PIG,
                                          WALLS TNT(2, -3.225) BLOCK("Circle", "wood", 3, -3.1, 0) SAFE_PIG, EMPEROR};
    static const struct {
        float degrees;
        int ability_tick;
    } shots[] = {{48, 64}, {10, 46}, {-2, 0}};
    for (int i = 0; i < COUNT_OF(objects); i++) {
        Run *runs[2];
        for (int restored = 0; restored < 2; restored++) {
            Run *run = runs[restored] = start_level(i < 2 ? MAGGIES : THREE_PLAIN_BIRDS, objects[i]);
            let_fly(run, shot_of(shots[i].degrees, 1, 0));
            while (run->state->phase == PHASE_FLYING) {
                hold(run, run->state->flight.ticks + 1 == shots[i].ability_tick ? ACTION(ACTION_FIRE) : 0, 1);
                if (restored && run->tick % 13 == 0) {
                    GameState *copy = duplicate(run->state, sizeof *copy);
                    run_restore(run, copy, run->tick, run->input);
                    free(copy);
                }
            }
        }
        assert_memory_not_equal(runs[0]->state->arena.bodies, runs[0]->level->settled.bodies, sizeof(Body));
        assert_true(run_hash(runs[0]) == run_hash(runs[1]));
        run_free(runs[0]);
        run_free(runs[1]);
    }
}

static void additions_are_written_back_as_they_were_read(void **unused) {
    (void)unused;
    Bytes text =
        level_text(MAGGIES, MOON WALLS "<Throne x='1' y='-2.5' rotation='30'/><GOLDENEGG X=' 3' y='0.25'/>" SAFE_PIG);
    Layout layout = {0};
    Margins margins = {0};
    Error error;
    int line = 0;
    assert_true(sling_layout_read_whole(&layout, &margins, &text, &line, &error));
    Bytes written = sling_layout_write(&layout, &margins);
    assert_non_null(strstr(bytes_text(&written), "<Bird type=\"BirdMagnet\" />"));
    assert_non_null(strstr(bytes_text(&written), "    <Walls left=\"-12\" right=\"4\" top=\"3\" />\n"
                                                 "    <Moon x=\"2\" y=\"2\" radius=\"1.5\" reach=\"4.5\" />\n"
                                                 "    <Throne x=\"1\" y=\"-2.5\" rotation=\"30\" />\n"
                                                 "    <GoldenEgg x=\"3\" y=\"0.25\" />\n"));
    bytes_free(&written);
    bytes_free(&text);
    sling_margins_free(&margins);
    sling_layout_free(&layout);
}

static void a_faulty_addition_is_refused_with_its_line_and_cause(void **unused) {
    (void)unused;
    static const struct {
        const char *objects, *cause;
        int line;
    } faults[] = {
        {"<Moon x='2' y='2' radius='1'/>", "<Moon> has no reach", 3},
        {"<Moon x='2' y='2' radius='2' reach='2'/>", "reach must be more than radius", 3},
        {"<Moon x='2' y='2' radius='6' reach='7'/>", "radius is 6, but must be from 0.4 to 5", 3},
        {"<Moon x='2' y='2' radius='1' reach='2' mass='1'/>", "unknown attribute 'mass'", 3},
        {"<Bounds left='5' right='-5' top='3'/>", "right must be from 8 to 52 more than left", 3},
        {WALLS WALLS, "more than 1 <Walls>", 4},
        {MOON TNT(2, 3), "<TNT> is inside a <Moon>", 4},
        {WALLS TNT(5, 0), "<TNT> is outside the <Walls>", 4},
        {WALLS "<Throne x='0' y='4'/>", "<Throne> is outside the <Walls>", 4},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Bytes text = level_text(THREE_PLAIN_BIRDS, phrase("%s%s", faults[i].objects, SAFE_PIG).text);
        Layout layout = {0};
        LevelReport report = {0};
        assert_false(sling_layout_read(&layout, bytes_text(&text), text.size, &report));
        assert_string_equal(report.problems[0].cause.message, faults[i].cause);
        assert_int_equal(report.problems[0].line, faults[i].line);
        sling_layout_free(&layout);
        bytes_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moons_gravity_replaces_the_grounds_within_its_reach_and_two_add_up),
        cmocka_unit_test(things_stand_under_a_moon_and_beside_it_but_fall_from_beyond_its_reach),
        cmocka_unit_test(the_dots_are_the_true_path_round_moons_and_off_walls),
        cmocka_unit_test(a_wall_gives_a_bird_all_its_speed_back_and_leaves_it_its_ability),
        cmocka_unit_test(a_wall_throws_stone_back_unharmed),
        cmocka_unit_test(maggie_hangs_still_and_pulls_through_rock_what_is_within_her_reach),
        cmocka_unit_test(the_emperor_loses_a_third_to_any_blow_and_escapes_to_each_throne_in_turn),
        cmocka_unit_test(a_shot_restored_at_any_moment_goes_on_the_same),
        cmocka_unit_test(additions_are_written_back_as_they_were_read),
        cmocka_unit_test(a_faulty_addition_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
