#include "stickman/arena.h"

/* No flag may be a trap, so from each one that the stored route passes, the bot has to find its own way. */
static void the_bot_wins_after_a_death_at_every_flag(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *guide = start_run(&stickman_rules, stickman_levels[index].name, 1);
        Run *run = run_start(guide->recording.level, 1, NULL);
        while (!run_is_over(guide)) {
            run_bot_until(guide, guide->tick + 1);
            assert_int_equal(guide->state->deaths, 0);
            if (count_events(guide, EVENT_CHECKPOINT) == 0) {
                continue;
            }
            run_restore(run, guide->state, 0, guide->input);
            moment_of(run)->dead = true;
            run_bot_until(run, 120 * TICKS_PER_SECOND);
            if (run_summary(run).status != STATUS_WON) {
                fail_msg("%s: no way was found from checkpoint %d", stickman_levels[index].name,
                         moment_of(guide)->checkpoint);
            }
        }
        run_free(run);
        run_free(guide);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_after_a_death_at_every_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
