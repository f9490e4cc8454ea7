/* Every medal can be earned. */
#include "skyraid/flights.h"
#include "tools/skyraid/medal_runs.h"

#include <string.h>

static void the_stored_runs_earn_every_medal_of_every_stage_and_difficulty(void **unused) {
    (void)unused;
    Medals earned[STAGE_COUNT][DIFFICULTY_COUNT] = {0};
    Bytes text = read_whole(PROJECT_FOLDER "/tests/skyraid/medal_runs.txt");
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        MedalRun run = {0};
        assert_true(medal_run_from_line(line, &run));
        earned[run.stage][run.loadout.difficulty] |= medals_of_run(&run);
    }
    bytes_free(&text);
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            if (earned[stage][difficulty] != ALL_MEDALS) {
                fail_msg("%s on %s lacks a medal. After a change to the rules or the bot, run\n"
                         "    build/skyraid_medals > tests/skyraid/medal_runs.txt",
                         raid_stage_names[stage], raid_difficulty_names[difficulty]);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_runs_earn_every_medal_of_every_stage_and_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
