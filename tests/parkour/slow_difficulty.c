/* The rooftops welcome a beginner and then climb, on seeds that nothing was tuned with. */
#include "support/balance.h"
#include "support/testing.h"
#include "tools/parkour/model.h"

enum { MINUTES = 5 };

/* For each minute, whether a run lasted it. */
static void sample_runs(Skill skill, int runs, Sample lasted[MINUTES + 1]) {
    for (int i = 0; i < runs; i++) {
        const int seconds = parkour_model_seconds("rooftops", (uint32_t)(FIRST_FRESH_SEED + i), skill, 60 * MINUTES);
        for (int minute = 1; minute <= MINUTES; minute++) {
            sample_add(&lasted[minute], seconds >= 60 * minute);
        }
    }
    for (int minute = 1; minute <= MINUTES; minute++) {
        print_message("%s, minute %d: %.0f%%\n", limits_of(skill).name, minute, 100 * sample_mean(lasted[minute]));
    }
}

static void most_beginners_last_one_minute_and_few_last_four(void **unused) {
    (void)unused;
    Sample lasted[MINUTES + 1] = {0};
    sample_runs(SKILL_BEGINNER, 100, lasted);
    assert_true(surely_above(lasted[1], 0.7));
    assert_true(surely_below(lasted[4], 0.5));
}

static void the_regular_lasts_three_minutes_and_is_tested_by_five(void **unused) {
    (void)unused;
    Sample lasted[MINUTES + 1] = {0};
    sample_runs(SKILL_REGULAR, 150, lasted);
    assert_true(surely_above(lasted[3], 0.8));
    assert_true(surely_below(lasted[5], 0.9));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_beginners_last_one_minute_and_few_last_four),
        cmocka_unit_test(the_regular_lasts_three_minutes_and_is_tested_by_five),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
