/* Four medals for each stage and difficulty. They are given for a win, need not be earned in one flight, and are kept
 * as the stage's collectables. */
#pragma once

#include "core/career.h"
#include "games/skyraid/rules/state.h"

typedef enum { MEDAL_HUNTER, MEDAL_RESCUER, MEDAL_UNTOUCHED, MEDAL_MISSION, MEDAL_COUNT } Medal;

/* A bit for each. */
typedef uint32_t Medals;

enum { ALL_MEDALS = (1 << MEDAL_COUNT) - 1, HUNTER_PERCENT = 85 };

static inline bool raid_has_medal(Medals medals, Medal medal) { return (medals >> medal & 1) != 0; }

/* Only a stage has them, and not in a run of the first release. */
bool raid_offers_medals(const GameState *state);

/* Of the enemies that have been destroyed or have got away. */
int raid_percent_destroyed(const GameState *state);

/* Those that a win at this moment would give. */
Medals raid_medals_in_hand(const GameState *state);

/* Those that this flight can no longer give. */
Medals raid_medals_missed(const GameState *state);

/* For Summary.collected. */
uint32_t raid_medals_collected(const GameState *state);

Medals raid_medals_owned(const LevelRecord *record, Difficulty difficulty);
