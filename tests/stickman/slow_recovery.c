#include "games/stickman/assets.h"
#include "games/stickman/rules/play.h"
#include "stickman/arena.h"

static void assert_way_on_after_a_death(Run *run, const Run *guide) {
    run_restore(run, guide->state, 0, guide->input);
    moment_of(run)->dead = true;
    const Moment from = stickman_appear(moment_of(run), run->level);
    const Phrase flag = stickman_flag_name(&from, run->level);
    Route stored = stickman_route_in(stickman_levels_routes.data, run->level->name.text, flag.text);
    hold_until(run, 0, EVENT_RESPAWN, RESPAWN_TICKS);
    run_bot_until(run, run->tick + route_ticks(&stored));
    if (run->state->deaths > 0 || !(run_is_over(run) || stickman_has_come_to_flag(&from, moment_of(run)))) {
        fail_msg("%s: no stored way leads on from %s", run->level->name.text, flag.text);
    }
    bytes_free(&stored);
}

/* No flag may be a trap, and "Show me" must have something to show from each. */
static void the_bot_reaches_the_next_flag_after_a_death_at_any(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *guide = start_run(&stickman_rules, stickman_levels[index].name, 1);
        Run *run = run_start(guide->recording.level, 1, NULL);
        for (Phrase flag = {0}; !run_is_over(guide); run_bot_until(guide, guide->tick + 1)) {
            assert_int_equal(guide->state->deaths, 0);
            const Phrase next = stickman_flag_name(moment_of(guide), guide->level);
            if (!text_equal(flag.text, next.text)) {
                assert_way_on_after_a_death(run, guide);
            }
            flag = next;
        }
        run_free(run);
        run_free(guide);
    }
}

/* Here it has to search for itself from each flag but the first. */
static void the_bot_wins_the_first_three_worlds_after_a_death_at_the_first_flag(void **unused) {
    (void)unused;
    for (int index = 0; index <= last_level_of(WORLD_CHALKBOARD); index++) {
        Run *run = start_run(&stickman_rules, stickman_levels[index].name, 1);
        while (!run_is_over(run) && moment_of(run)->checkpoint == 0) {
            run_bot_until(run, run->tick + 1);
        }
        moment_of(run)->dead = true;
        run_bot_until(run, 120 * TICKS_PER_SECOND);
        if (run_summary(run).status != STATUS_WON) {
            fail_msg("%s: no way was found", stickman_levels[index].name);
        }
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_reaches_the_next_flag_after_a_death_at_any),
        cmocka_unit_test(the_bot_wins_the_first_three_worlds_after_a_death_at_the_first_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
