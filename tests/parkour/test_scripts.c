/* Set pieces, upper routes and stunt spots: when they come, and that each can be got through. */
#include "courses.h"
#include "games/parkour/rules/fixtures.h"
#include "games/parkour/rules/pace.h"
#include "games/parkour/rules/scripts.h"

static double end_metres(const Run *run) {
    const Director *director = &run->state->director;
    return (director->x + (double)parkour_scripts[director->script].ticks * rooftops_speed(director->x)) /
           UNITS_PER_METRE;
}

static bool is_solved(const Run *run, int window_ticks, bool takes_routes) {
    const SolverGoal goal = {end_metres(run), window_ticks, REACTION_TICKS, .takes_routes = takes_routes};
    return parkour_solve(run->state, run->level, goal).solved;
}

static void play_through(Run *run, bool bot) {
    while (!run_is_over(run) && run->state->runner.metres < end_metres(run)) {
        if (bot) {
            run_bot_until(run, run->tick + 1);
        } else {
            hold(run, 0, 1);
        }
    }
}

static void every_script_leaves_wide_windows_at_every_speed(void **unused) {
    (void)unused;
    static const double places[] = {100, 2000, 3000, 6000};
    for (ScriptId script = 0; script < SCRIPT_COUNT; script++) {
        for (int i = 0; i < COUNT_OF(places); i++) {
            Run *run = scripted_run(script, places[i]);
            if (!is_solved(run, 7, false) || (is_route(script) && !is_solved(run, 7, true))) {
                fail_msg("script %d at %.0f m", script, places[i]);
            }
            run_free(run);
        }
    }
}

static void the_solver_refuses_an_upper_route_whose_end_is_out_of_reach(void **unused) {
    (void)unused;
    for (int height = 250; height <= 350; height += 100) {
        Run *run = bare_run("rooftops");
        Course *course = &run->state->course;
        add_fixture(run, FIXTURE_BALCONY, 600, 1200, 110, 110);
        add_fixture(run, FIXTURE_BALCONY, 1300, 1800, (float)height, (float)height);
        course->stretches[course->stretch_count++] = (Stretch){SCRIPT_AWNINGS, 620, 1780};
        SolverGoal goal = {50, FAIR_WINDOW_TICKS, REACTION_TICKS, .takes_routes = true};
        assert_int_equal(parkour_solve(run->state, run->level, goal).solved, height == 250);
        goal.takes_routes = false;
        assert_true(parkour_solve(run->state, run->level, goal).solved);
        run_free(run);
    }
}

static void only_the_line_under_a_route_can_be_run_with_no_key(void **unused) {
    (void)unused;
    for (ScriptId script = 0; script < SCRIPT_COUNT; script++) {
        Run *run = scripted_run(script, 1000);
        play_through(run, false);
        assert_int_equal(run_is_over(run), !is_route(script));
        assert_int_equal(run->state->tally[TALLY_ROUTES] + run->state->tally[TALLY_SET_PIECES], 0);
        assert_true(!is_route(script) || run->state->tally[TALLY_COINS] == 0);
        run_free(run);
    }
}

static void the_bot_comes_through_each_and_a_route_pays_richly(void **unused) {
    (void)unused;
    for (ScriptId script = 0; script < SCRIPT_COUNT; script++) {
        Run *run = scripted_run(script, 3000);
        const int *tally = run->state->tally;
        play_through(run, true);
        assert_false(run_is_over(run));
        assert_int_equal(tally[TALLY_SET_PIECES], is_set_piece(script));
        assert_int_equal(tally[TALLY_ROUTES], is_route(script));
        assert_true(!is_route(script) || tally[TALLY_COINS] >= 2 * ROUTE_COINS);
        run_free(run);
    }
}

static void a_shield_carries_a_fallen_runner_out_of_any_gap(void **unused) {
    (void)unused;
    for (ScriptId script = 0; script < SCRIPT_COUNT; script++) {
        Run *run = scripted_run(script, 1000);
        while (!run_is_over(run) && run->state->runner.metres < end_metres(run)) {
            Error error;
            run->state->shielded = true;
            hold(run, 0, 1);
            assert_true(fields_check(parkour_state_fields, run->state, &error));
        }
        assert_false(run_is_over(run));
        run_free(run);
    }
}

/* A bit for each script that the first two days bring. */
static unsigned scripts_met(const char *mode, int rank) {
    Run *run = start_run(&parkour_rules, mode, 7);
    GameState *state = run->state;
    unsigned met = 0;
    state->loadout.rank = rank;
    while (state->runner.metres < 2 * LANDSCAPE_COUNT * LANDSCAPE_METRES) {
        state->shielded = true;
        hold(run, 0, 1);
        assert_false(run_is_over(run));
        const Stretch *stretch = parkour_stretch_at(&state->course, state->runner.x);
        met |= stretch ? 1u << stretch->script : 0;
    }
    run_free(run);
    return met;
}

static void ranks_bring_scripts_in_one_by_one_and_the_daily_has_all(void **unused) {
    (void)unused;
    const unsigned park = 1u << SCRIPT_TOADSTOOLS | 1u << SCRIPT_COASTER,
                   town = 1u << SCRIPT_COLLAPSE | 1u << SCRIPT_MARKET;
    const unsigned set_pieces = (1u << SCRIPT_AWNINGS) - 1;
    assert_int_equal(scripts_met("rooftops", 1), park);
    assert_int_equal(scripts_met("rooftops", 4), park | town | 1u << SCRIPT_AWNINGS);
    assert_int_equal(scripts_met("rooftops", 0) & set_pieces, set_pieces);
    assert_int_equal(scripts_met("daily", 1), scripts_met("rooftops", 0));
}

static void every_landscape_has_a_set_piece_within_its_own_bounds(void **unused) {
    (void)unused;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        Run *run = start_run(&parkour_rules, "rooftops", seed);
        const GameState *state = run->state;
        while (state->runner.metres < 15 * LANDSCAPE_METRES) {
            run_bot_until(run, run->tick + 1);
            assert_false(run_is_over(run));
            assert_true(state->course.fixture_count < MAX_FIXTURES);
            const Stretch *stretch = parkour_stretch_at(&state->course, state->runner.x);
            if (stretch && is_set_piece(stretch->script)) {
                assert_int_equal(landscape_at(stretch->left / UNITS_PER_METRE), stretch->script / 2);
            }
        }
        assert_in_range(state->tally[TALLY_SET_PIECES], 14, 15);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_script_leaves_wide_windows_at_every_speed),
        cmocka_unit_test(the_solver_refuses_an_upper_route_whose_end_is_out_of_reach),
        cmocka_unit_test(only_the_line_under_a_route_can_be_run_with_no_key),
        cmocka_unit_test(the_bot_comes_through_each_and_a_route_pays_richly),
        cmocka_unit_test(a_shield_carries_a_fallen_runner_out_of_any_gap),
        cmocka_unit_test(ranks_bring_scripts_in_one_by_one_and_the_daily_has_all),
        cmocka_unit_test(every_landscape_has_a_set_piece_within_its_own_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
