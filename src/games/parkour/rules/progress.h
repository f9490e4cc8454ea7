/* What lasts between runs: the purse, what it has bought, missions and the rank that they earn, and what achievements
 * measure. */
#pragma once

#include "games/parkour/rules/novelties.h"

struct GameProgress {
    int coins;
    int mission_coins; /* the part of all that it was ever paid which came from missions */
    Hero hero;
    bool bought[HERO_COUNT];
    MissionSlot missions[MISSION_SLOTS];
    int best_rooftops, best_classic; /* metres; rooftops includes daily */
    int most_near_misses, best_flow, most_set_pieces, most_routes;
    int upgrades[UPGRADE_COUNT];
    Outfit outfit;
    bool outfits[OUTFIT_COUNT];
    int64_t daily_record; /* the latest day and its best metres as one number, so that it only rises */
};

typedef struct {
    const char *name, *perk; /* marked with N_ */
    int price;
} HeroInfo;

enum { ACHIEVEMENT_COUNT = 12 };
enum { TOTAL_COINS, TOTAL_MISSION_COINS, TOTAL_COUNT };

extern const HeroInfo parkour_heroes[HERO_COUNT];
extern const Field parkour_totals[TOTAL_COUNT];
extern const Achievement parkour_achievements[ACHIEVEMENT_COUNT];

bool parkour_owns(const GameProgress *progress, Hero hero);

/* Makes this the runner, buying it first if need be. False, with nothing changed, if the purse is too light. */
bool parkour_choose_hero(GameProgress *progress, Hero hero);

/* Of the next step; 0 if there is none. */
int parkour_upgrade_price(const GameProgress *progress, Upgrade upgrade);
bool parkour_buy_upgrade(GameProgress *progress, Upgrade upgrade);

/* 0 if it is owned. */
int parkour_outfit_price(const GameProgress *progress, Outfit outfit);
bool parkour_choose_outfit(GameProgress *progress, Outfit outfit);

/* The first rank has the first few novelties, and each further one brings another. */
enum { MISSIONS_PER_RANK = 2, NOVELTIES_AT_FIRST = 3, TOP_RANK = NOVELTY_COUNT - NOVELTIES_AT_FIRST + 1 };

int parkour_missions_done(const GameProgress *progress);
int parkour_rank(const GameProgress *progress);
static inline Novelty novelty_of_rank(int rank) { return (Novelty)(rank + NOVELTIES_AT_FIRST - 2); }

/* 0 if that day has not been run. */
int parkour_daily_best(const GameProgress *progress, uint32_t day);

void parkour_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void parkour_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void parkour_reward(GameProgress *earned, const GameState *state, const GameLevel *level);
void parkour_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other);
