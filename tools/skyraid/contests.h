/* The four weapons set against each other, and against the bosses, in the hands of the model expert. */
#pragma once

#include "games/skyraid/rules/state.h"

typedef enum { MERIT_KILLS, MERIT_SPEED, MERIT_COUNT } Merit;

enum { FLIGHTS_IN_A_CONTEST = 3 };

typedef struct {
    int64_t merits[WEAPON_COUNT][MERIT_COUNT]; /* summed over the flights; more is better */
    Weapon leaders[MERIT_COUNT];
} Contest;

/* Each weapon flies the stage from this rank, on the seeds from `first_seed` up. */
Contest hold_contest(RaidStage stage, int rank, uint32_t first_seed);

/* For how long the boss can be hit before it falls, against ships of this power that cannot be hurt. */
float seconds_to_beat(BossKind boss, GameLoadout loadout, int power, uint32_t seed);
