/* Finds runs that between them earn every medal, and prints them:
 *
 *     build/skyraid_medals > tests/skyraid/medal_runs.txt
 */
#include "games/skyraid/view/medals.h"
#include "tools/skyraid/medal_runs.h"

#include <stdio.h>

/* One run with all four is quickest to check, so at first it looks for no other. */
enum { TRIES_FOR_ALL_AT_ONCE = 8, MOST_TRIES = 200 };

/* Returns the medals that it has not found. */
static Medals find_runs(RaidStage stage, Difficulty difficulty) {
    Medals wanted = ALL_MEDALS;
    for (uint32_t seed = 1; wanted && seed <= MOST_TRIES; seed++) {
        const MedalRun run = {stage, {difficulty, (Weapon)((seed - 1) % WEAPON_COUNT), .rank = RANK_COUNT - 1}, seed};
        const Medals earned = medals_of_run(&run);
        if (earned == ALL_MEDALS || (seed > TRIES_FOR_ALL_AT_ONCE && (earned & wanted))) {
            printf("%s\n", medal_run_to_line(&run).text);
            wanted &= ~earned;
        }
    }
    return wanted;
}

int main(void) {
    bool complete = true;
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const Medals missing = find_runs(stage, difficulty);
            if (missing) {
                fprintf(stderr, "%s on %s: none of %d runs earns %s\n", raid_stage_names[stage],
                        raid_difficulty_names[difficulty], MOST_TRIES, raid_list_medals(missing).text);
                complete = false;
            }
        }
    }
    return complete ? 0 : 1;
}
