/* The stored runs that show every medal to be attainable. The bot plays the same whenever it is given the same start,
 * so a run is one line of tests/skyraid/medal_runs.txt: stage, difficulty, weapon, rank from 1, and seed. */
#pragma once

#include "games/skyraid/rules/medals.h"

typedef struct {
    RaidStage stage;
    GameLoadout loadout;
    uint32_t seed;
} MedalRun;

Phrase medal_run_to_line(const MedalRun *run);

/* Cuts the line into words. */
bool medal_run_from_line(char *line, MedalRun *run);

/* Lets the bot fly it. */
Medals medals_of_run(const MedalRun *run);
