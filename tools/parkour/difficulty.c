/* Prints the share of runs in which each model player is still going, every 20 seconds. */
#include "core/run.h"
#include "tools/parkour/model.h"

enum { RUNS = 100, MARK_SECONDS = 20, MARKS = 15 };

static void measure(const char *mode, Skill skill) {
    int survivors[MARKS + 1] = {0};
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        const int seconds = parkour_model_seconds(mode, seed, skill, MARKS * MARK_SECONDS);
        for (int mark = 0; mark * MARK_SECONDS <= seconds; mark++) {
            survivors[mark]++;
        }
    }
    for (int mark = 0; mark <= MARKS; mark++) {
        print_success(mode, skill, phrase_of_whole_seconds(mark * MARK_SECONDS).text, (double)survivors[mark] / RUNS,
                      "");
    }
}

int main(void) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        measure("rooftops", skill);
        measure("classic", skill);
    }
    return 0;
}
