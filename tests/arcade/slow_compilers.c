/* A build by another compiler, named in RECESS_OTHER_BUILD, must play every game to the same hashes. */
#include "arcade/players.h"
#include "core/run_file.h"
#include "support/programs.h"

static void replays_and_bots_agree_with_the_other_build(void **state) {
    (void)state;
    const char *other = getenv("RECESS_OTHER_BUILD");
    if (!other) {
        exit(EXIT_SKIPPED);
    }
    const Path path = scratch_path("replay.json");
    for (Sample sample = {0}; next_sample(&sample);) {
        Run *run = start_sample(sample, 11);
        play_sample(run, sample, 5000);
        Error error;
        assert_true(document_write(replay_to_json(run), path.text, NULL, &error));
        const Phrase hash = phrase("%016llx", (unsigned long long)run_hash(run));
        const Outcome verified = run_program(ARGUMENTS(other, "replay", path.text, "--verify"), NULL);
        assert_string_equal(verified.err, "");
        assert_contains(verified.out, hash.text);
        if (sample.bot) {
            assert_contains(run_program(ARGUMENTS(other, "run", run->rules->id, "--level", sample.level, "--seed", "11",
                                                  "--bot", "--ticks", "5000"),
                                        NULL)
                                .out,
                            hash.text);
        }
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_and_bots_agree_with_the_other_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
