/* The ladder's order, over many seeded matches. */
#include "squash/sparring.h"

enum { MATCHES = 200, BOT_MATCHES = 20 };

static void report(const char *first, const char *second, Tally tally) {
    print_message("%-8s beat %-6s in %3d of %d matches; %.1f shots a point, %.1f minutes a match\n", first, second,
                  tally.wins, MATCHES, (double)tally.hits / tally.points,
                  tally.ticks / (60.0 * TICKS_PER_SECOND * MATCHES));
}

static void each_opponent_beats_the_one_below(void **unused) {
    (void)unused;
    for (int rung = 1; rung < LADDER_RUNGS; rung++) {
        const Tally tally = opponent_against((Who)rung, (Who)(rung - 1), MATCHES);
        report(squash_ladder_names[rung], squash_ladder_names[rung - 1], tally);
        assert_true(tally.wins >= MATCHES * 60 / 100);
    }
}

static void a_beginner_beats_the_first_opponent_but_not_the_last(void **unused) {
    (void)unused;
    int wins[LADDER_RUNGS];
    for (int rung = 0; rung < LADDER_RUNGS; rung++) {
        const Tally tally = person_against(person_of(SKILL_BEGINNER), (Who)rung, MATCHES);
        report("beginner", squash_ladder_names[rung], tally);
        wins[rung] = tally.wins;
        assert_true(tally.ticks / MATCHES < 6 * 60 * TICKS_PER_SECOND);
    }
    assert_true(wins[WHO_PIP] >= MATCHES * 80 / 100);
    /* Each rung is harder than the last, and none is a wall. */
    for (int rung = 1; rung < LADDER_RUNGS; rung++) {
        assert_in_range(wins[rung - 1] - wins[rung], 1, MATCHES * 40 / 100);
    }
    assert_true(wins[WHO_MAGNUS] <= MATCHES * 5 / 100);
}

static void the_bot_beats_them_all(void **unused) {
    (void)unused;
    for (int rung = 0; rung < LADDER_RUNGS; rung++) {
        for (uint32_t seed = 1; seed <= BOT_MATCHES; seed++) {
            Run *run = start_match((Who)rung, seed);
            run_bot_until(run, 3600 * TICKS_PER_SECOND);
            assert_int_equal(run_summary(run).status, STATUS_WON);
            run_free(run);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opponent_beats_the_one_below),
        cmocka_unit_test(a_beginner_beats_the_first_opponent_but_not_the_last),
        cmocka_unit_test(the_bot_beats_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
