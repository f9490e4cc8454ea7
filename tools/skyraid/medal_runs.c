#include "tools/skyraid/medal_runs.h"

#include "core/run.h"
#include "games/skyraid/rules/tuning.h"

#include <string.h>

enum { WORDS_IN_A_LINE = 5, LONGEST_FLIGHT_TICKS = SECONDS(600) };

Phrase medal_run_to_line(const MedalRun *run) {
    return phrase("%s %s %s %d %u", raid_stage_names[run->stage], raid_difficulty_names[run->loadout.difficulty],
                  raid_weapon_names[run->loadout.weapon], run->loadout.rank + 1, (unsigned)run->seed);
}

bool medal_run_from_line(char *line, MedalRun *run) {
    const char *words[WORDS_IN_A_LINE];
    char *rest = NULL;
    for (int i = 0; i < WORDS_IN_A_LINE; i++) {
        words[i] = strtok_r(i == 0 ? line : NULL, " ", &rest);
        if (!words[i]) {
            return false;
        }
    }
    const int stage = text_find(raid_stage_names, words[0]), difficulty = text_find(raid_difficulty_names, words[1]);
    const int weapon = text_find(raid_weapon_names, words[2]);
    int64_t rank = 0, seed = 0;
    if (stage < 0 || difficulty < 0 || weapon < 0 || !text_to_integer(words[3], 1, RANK_COUNT, &rank) ||
        !text_to_integer(words[4], 0, UINT32_MAX, &seed)) {
        return false;
    }
    *run = (MedalRun){(RaidStage)stage,
                      {.difficulty = (Difficulty)difficulty, .weapon = (Weapon)weapon, .rank = (int)rank - 1},
                      (uint32_t)seed};
    return true;
}

Medals medals_of_run(const MedalRun *run) {
    Error error;
    Level *level = level_open(&skyraid_rules, raid_stage_names[run->stage], &error);
    Run *flight = run_start(level, run->seed, &run->loadout);
    run_bot_until(flight, LONGEST_FLIGHT_TICKS);
    const LevelRecord record = {.collected = run_summary(flight).collected};
    run_free(flight);
    level_release(level);
    return raid_medals_owned(&record, run->loadout.difficulty);
}
