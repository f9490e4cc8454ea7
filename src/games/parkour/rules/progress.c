#include "games/parkour/rules/progress.h"

#include "games/parkour/rules/missions.h"

#include <string.h>

const HeroInfo parkour_heroes[HERO_COUNT] = {
    [HERO_REMY] = {N_("Remy"), N_("Always up for a run"), 0},
    [HERO_JUNO] = {N_("Juno"), N_("Magnets last twice as long"), 300},
    [HERO_KIT] = {N_("Kit"), N_("Near misses pay double"), 800},
    [HERO_NOVA] = {N_("Nova"), N_("Wings last twice as long"), 1500},
    [HERO_BOLT] = {N_("Bolt"), N_("Starts with a shield"), 3000},
};

bool parkour_owns(const GameProgress *progress, Hero hero) { return hero == HERO_REMY || progress->bought[hero]; }

bool parkour_choose_hero(GameProgress *progress, Hero hero) {
    if (!parkour_owns(progress, hero)) {
        if (progress->coins < parkour_heroes[hero].price) {
            return false;
        }
        progress->coins -= parkour_heroes[hero].price;
        progress->bought[hero] = true;
    }
    progress->hero = hero;
    return true;
}

void parkour_equip(GameLoadout *loadout, const Progress *progress, int level_index) {
    (void)level_index;
    loadout->hero = progress->own->hero;
    memcpy(loadout->missions, progress->own->missions, sizeof loadout->missions);
}

static void raise_to(int *best, int value) { *best = max_int(*best, value); }
static void add_to(int *total, int more) { *total = min_int(*total + more, MAX_TALLY); }

static void note_missions(GameProgress *progress, const GameState *state) {
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        MissionSlot *standing = &progress->missions[slot];
        /* The mission that the run was shown may have been done since, by this run or another. */
        if (standing->done != state->loadout.missions[slot].done) {
            continue;
        }
        const Mission mission = parkour_mission(slot, state->loadout.missions[slot], state->tally);
        if (mission.accomplished) {
            add_to(&progress->coins, mission.coins);
            add_to(&progress->mission_coins, mission.coins);
            *standing = (MissionSlot){.done = min_int(standing->done + 1, MAX_MISSIONS_PER_SLOT)};
        } else if (mission.adds_up) {
            raise_to(&standing->carried, mission.reached);
        }
    }
}

void parkour_record(GameProgress *progress, const GameState *state, const GameLevel *level) {
    if (!state->cheated) {
        int *best = level->mode == MODE_CLASSIC ? &progress->best_classic : &progress->best_rooftops;
        raise_to(best, state->tally[TALLY_METRES]);
        raise_to(&progress->most_near_misses, state->tally[TALLY_NEAR_MISSES]);
    }
    if (parkour_run_earns(state)) {
        note_missions(progress, state);
    }
}

void parkour_reward(GameProgress *earned, const GameState *state, const GameLevel *level) {
    (void)level;
    earned->coins = parkour_run_earns(state) ? state->tally[TALLY_COINS] : 0;
}

/* What is carried toward one mission says nothing of the next. */
void parkour_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other) {
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        const MissionSlot a = leading->missions[slot], b = other->missions[slot];
        if (a.done != b.done) {
            joined->missions[slot] = a.done > b.done ? a : b;
        }
    }
}

const Field parkour_totals[TOTAL_COUNT] = {
    [TOTAL_COINS] = TOTAL("coins", coins, MAX_TALLY),
    [TOTAL_MISSION_COINS] = TOTAL("missions", mission_coins, MAX_TALLY),
};

static int64_t best_rooftops(const Progress *progress) { return progress->own->best_rooftops; }
static int64_t best_classic(const Progress *progress) { return progress->own->best_classic; }
static int64_t most_near_misses(const Progress *progress) { return progress->own->most_near_misses; }

static int64_t missions_done(const Progress *progress) {
    int done = 0;
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        done += progress->own->missions[slot].done;
    }
    return done;
}

static int64_t heroes_bought(const Progress *progress) {
    int bought = 0;
    for (Hero hero = HERO_JUNO; hero < HERO_COUNT; hero++) {
        bought += progress->own->bought[hero];
    }
    return bought;
}

const Achievement parkour_achievements[ACHIEVEMENT_COUNT] = {
    {"out_of_the_park", N_("Out of the Park"), N_("Run 400 m on the rooftops"), best_rooftops, 400, 0, false},
    {"close_shave", N_("Close Shave"), N_("Have 8 near misses in one run"), most_near_misses, 8, 1, false},
    {"picket_veteran", N_("Picket Veteran"), N_("Run 1,000 m in Classic"), best_classic, 1000, 2, false},
    {"errand_runner", N_("Errand Runner"), N_("Complete 15 missions"), missions_done, 15, 3, false},
    {"round_the_clock", N_("Round the Clock"), N_("Run 2,000 m on the rooftops, to the next dawn"), best_rooftops, 2000,
     5, false},
    {"whole_crew", N_("The Whole Crew"), N_("Unlock all four runners"), heroes_bought, HERO_COUNT - 1, 6, false},
};
