/* Prints the share of matches that each model player wins on each rung of the ladder. */
#include "tools/squash/model_player.h"

enum { MATCHES = 60 };

static void measure(Level *level, Skill skill, Who opponent) {
    int wins = 0, ticks = 0;
    for (uint32_t seed = 1; seed <= MATCHES; seed++) {
        Run *run = run_start(level, seed, &(GameLoadout){opponent});
        play_as(run, person_of(skill), seed);
        wins += run_summary(run).status == STATUS_WON;
        ticks += run->tick;
        run_free(run);
    }
    print_success("squash", skill, squash_ladder_names[opponent], (double)wins / MATCHES,
                  phrase("%d s a match", ticks / MATCHES / TICKS_PER_SECOND).text);
}

int main(void) {
    Error error;
    Level *level = level_open(&squash_rules, "match", &error);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int rung = 0; rung < LADDER_RUNGS; rung++) {
            measure(level, skill, (Who)rung);
        }
    }
    level_release(level);
    return 0;
}
