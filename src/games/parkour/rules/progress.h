/* What lasts between runs: the purse, the runners it has unlocked, missions, and what achievements measure. */
#pragma once

#include "games/parkour/rules/state.h"

struct GameProgress {
    int coins;
    int mission_coins; /* the part of all that it was ever paid which came from missions */
    Hero hero;
    bool bought[HERO_COUNT];
    MissionSlot missions[MISSION_SLOTS];
    int best_rooftops, best_classic; /* metres; rooftops includes daily */
    int most_near_misses;
};

typedef struct {
    const char *name, *perk; /* marked with N_ */
    int price;
} HeroInfo;

enum { ACHIEVEMENT_COUNT = 6 };
enum { TOTAL_COINS, TOTAL_MISSION_COINS, TOTAL_COUNT };

extern const HeroInfo parkour_heroes[HERO_COUNT];
extern const Field parkour_totals[TOTAL_COUNT];
extern const Achievement parkour_achievements[ACHIEVEMENT_COUNT];

bool parkour_owns(const GameProgress *progress, Hero hero);

/* Makes this the runner, buying it first if need be. False, with nothing changed, if the purse is too light. */
bool parkour_choose_hero(GameProgress *progress, Hero hero);

void parkour_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void parkour_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void parkour_reward(GameProgress *earned, const GameState *state, const GameLevel *level);
void parkour_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other);
