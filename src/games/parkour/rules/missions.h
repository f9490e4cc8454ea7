/* Missions: four are open at a time. Each slot cycles through a list of its own, asking more on every lap, so
 * no two open missions are alike and they never run out. */
#pragma once

#include "games/parkour/rules/novelties.h"

typedef struct {
    Plural text; /* takes the goal as %d */
    int goal, reached;
    int coins;
    bool adds_up; /* over several runs */
    bool accomplished;
} Mission;

/* A slot's mission, with a run's tally counted in. */
Mission parkour_mission(int slot, MissionSlot standing, const int tally[TALLY_COUNT]);

Phrase parkour_mission_text(Mission mission);

static inline int mission_slots(const GameState *state) { return has_novelties(state) ? MISSION_SLOTS : TRICK_SLOT; }

/* Coins and missions belong to rooftops and daily, and to runs without the cheat. */
static inline bool parkour_run_earns(const GameState *state) {
    return state->course.mode != MODE_CLASSIC && !state->cheated;
}
