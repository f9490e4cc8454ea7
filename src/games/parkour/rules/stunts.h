/* The runner's stunts: vaults, bounces, rolls, and riding on fixtures. These are steps of parkour_runner_step. */
#pragma once

#include "games/parkour/rules/runner.h"

static inline bool is_in_flight(const Runner *runner) {
    return runner->stunt == STUNT_VAULT || runner->stunt == STUNT_BOUNCE;
}

/* Whether it is low, and stands alone with room to land behind it. */
bool parkour_is_vaultable(const Course *course, const Obstacle *obstacle);

/* Turns a jump into a vault, if such an obstacle is just ahead. */
bool parkour_try_vault(Runner *runner, const Course *course, Stride *stride);

void parkour_follow_flight(Runner *runner);

/* Whether a fixture has taken the runner, or stopped him; if not, he is left to the roofs. */
bool parkour_meet_fixtures(Runner *runner, const Course *course, float height_before, Stride *stride);

/* Rolls if the slide key goes down just before or just after a hard landing. */
void parkour_time_roll(Runner *runner, const Course *course, Controls controls, Stride *stride);
