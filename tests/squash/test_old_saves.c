/* A save written under version 1 of the rules, whose rallies went faster than today's can. */
#include "core/run_file.h"
#include "squash/sparring.h"

static void a_rally_above_the_top_pace_opens_and_slows_at_the_next_hit(void **unused) {
    (void)unused;
    Run *run = resume_run(&squash_rules, PROJECT_FOLDER "/tests/squash/fast_rally_under_rules_1.json");
    assert_int_equal(run->state->players[SIDE_AWAY].who, WHO_MAGNUS);
    assert_true(run->state->ball.pace > TOP_PACE);

    do {
        run_bot_until(run, run->tick + 1);
    } while (count_events(run, EVENT_HIT) == 0);
    assert_true(run->state->ball.pace <= TOP_PACE);
    run_bot_until(run, AN_HOUR);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_rally_above_the_top_pace_opens_and_slows_at_the_next_hit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
