/* What lasts between stages: the purse, what it has bought, records, and the tally of a run in progress.
 *
 * A run is a series of stages, each played as a level of its own. Gold and totals are paid from each stage's own
 * tally, never from the carried one. A win hands the run's tally over to the next stage; the end of whatever is
 * played next uses it up. */
#pragma once

#include "games/skyraid/rules/state.h"

enum { ACHIEVEMENT_COUNT = 16 };
enum { TOTAL_GOLD, TOTAL_COUNT = 3 + TALLY_COUNT };

struct GameProgress {
    int64_t gold, spent;
    Tally total; /* of all runs */
    Tally best;  /* the most of each in one run */

    int ranks[WEAPON_COUNT]; /* the highest bought, from 1; see raid_ranks_owned */
    Weapon weapon;
    bool paints[PAINT_COUNT]; /* bought */
    int paint;
    bool vip, bonus_card;
    Item item;
    int item_serial; /* counts purchases, so that an old save cannot use up a new item */

    Difficulty difficulty;
    bool toggles_fire, two_players;
    BossKind practised;

    bool accepted, refused; /* the mission */
    bool died_early;
    RaidStage reached;
    bool met_enemies[ENEMY_COUNT], met_bosses[BOSS_COUNT];

    Tally carried;
    RaidStage carried_to; /* STAGE_SEA when no run is in progress */
    int carried_division; /* from 1; 0 in a run of the first release, which may go on in any */
    int handovers;        /* counts wins, so that a reloaded win cannot hand its tally over again */
};

extern const Field raid_progress_fields[], raid_totals[TOTAL_COUNT];
extern const Achievement raid_achievements[ACHIEVEMENT_COUNT];

/* The first rank of the gun is everyone's. */
static inline int raid_ranks_owned(const GameProgress *progress, Weapon weapon) {
    return max_int(progress->ranks[weapon], weapon == WEAPON_GUN ? 1 : 0);
}

/* Scores are ranked, and handed over, only among flights of one division. */
enum { DIVISION_COUNT = MAX_SHIPS * DIFFICULTY_COUNT };
static inline int raid_division(Difficulty difficulty, bool two_players) {
    return (int)difficulty + (two_players ? DIFFICULTY_COUNT : 0);
}

static inline bool raid_run_continues_at(const GameProgress *progress, int level_index) {
    const int division = 1 + raid_division(progress->difficulty, progress->two_players);
    return level_index > STAGE_SEA && level_index == (int)progress->carried_to &&
           (progress->carried_division == 0 || progress->carried_division == division);
}

void raid_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void raid_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void raid_reward(GameProgress *earned, const GameState *state, const GameLevel *level);
void raid_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other);
int raid_next_level(const Progress *progress, int level_index);

/* The last that may be flown. Whoever cleared the orbit when nothing came after it has reached the glacier. */
RaidStage raid_stage_reached(const Progress *progress);
