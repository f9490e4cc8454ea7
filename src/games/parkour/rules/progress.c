#include "games/parkour/rules/progress.h"

#include "games/parkour/rules/missions.h"

#include <string.h>

enum { METRES_IN_RECORD = 10000000, LAST_DAY = 29991231 };

const HeroInfo parkour_heroes[HERO_COUNT] = {
    [HERO_REMY] = {N_("Remy"), N_("Always up for a run"), 0},
    [HERO_JUNO] = {N_("Juno"), N_("Jump again in a fall to glide. Magnets last longer"), 300},
    [HERO_KIT] = {N_("Kit"), N_("Fast-fall onto things to stomp them. Near misses pay double"), 800},
    [HERO_NOVA] = {N_("Nova"), N_("Always has a second jump"), 1500},
    [HERO_BOLT] = {N_("Bolt"), N_("Slides straight through fences. Starts with a shield"), 3000},
};

bool parkour_owns(const GameProgress *progress, Hero hero) { return hero == HERO_REMY || progress->bought[hero]; }

static bool pay(GameProgress *progress, int price) {
    const bool can_pay = progress->coins >= price;
    progress->coins -= can_pay ? price : 0;
    return can_pay;
}

bool parkour_choose_hero(GameProgress *progress, Hero hero) {
    if (!parkour_owns(progress, hero)) {
        if (!pay(progress, parkour_heroes[hero].price)) {
            return false;
        }
        progress->bought[hero] = true;
    }
    progress->hero = hero;
    return true;
}

int parkour_upgrade_price(const GameProgress *progress, Upgrade upgrade) {
    static const int prices[UPGRADE_STEPS + 1] = {500, 1500, 3500, 6500, 10000};
    return prices[progress->upgrades[upgrade]];
}

bool parkour_buy_upgrade(GameProgress *progress, Upgrade upgrade) {
    const bool bought =
        progress->upgrades[upgrade] < UPGRADE_STEPS && pay(progress, parkour_upgrade_price(progress, upgrade));
    progress->upgrades[upgrade] += bought;
    return bought;
}

int parkour_outfit_price(const GameProgress *progress, Outfit outfit) {
    static const int prices[OUTFIT_COUNT] = {0, 400, 1200, 3000, 5000, 8000, 12000, 20000};
    return progress->outfits[outfit] ? 0 : prices[outfit];
}

bool parkour_choose_outfit(GameProgress *progress, Outfit outfit) {
    const bool chosen = pay(progress, parkour_outfit_price(progress, outfit));
    progress->outfits[outfit] |= chosen;
    progress->outfit = chosen ? outfit : progress->outfit;
    return chosen;
}

int parkour_missions_done(const GameProgress *progress) {
    int done = 0;
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        done += progress->missions[slot].done;
    }
    return done;
}

int parkour_rank(const GameProgress *progress) {
    return min_int(1 + parkour_missions_done(progress) / MISSIONS_PER_RANK, TOP_RANK);
}

int parkour_daily_best(const GameProgress *progress, uint32_t day) {
    return progress->daily_record / METRES_IN_RECORD == day ? (int)(progress->daily_record % METRES_IN_RECORD) : 0;
}

void parkour_equip(GameLoadout *loadout, const Progress *progress, int level_index) {
    (void)level_index;
    loadout->hero = progress->own->hero;
    loadout->outfit = progress->own->outfit;
    loadout->rank = (int)novelty_of_rank(parkour_rank(progress->own)) + 1;
    memcpy(loadout->upgrades, progress->own->upgrades, sizeof loadout->upgrades);
    memcpy(loadout->missions, progress->own->missions, sizeof loadout->missions);
}

static void raise_to(int *best, int value) { *best = max_int(*best, value); }
static void add_to(int *total, int more) { *total = min_int(*total + more, MAX_TALLY); }

static void note_missions(GameProgress *progress, const GameState *state) {
    for (int slot = 0; slot < mission_slots(state); slot++) {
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
        raise_to(&progress->best_flow, state->tally[TALLY_BEST_FLOW]);
        raise_to(&progress->most_set_pieces, state->tally[TALLY_SET_PIECES]);
        raise_to(&progress->most_routes, state->tally[TALLY_ROUTES]);
    }
    const int64_t daily =
        (int64_t)state->seed * METRES_IN_RECORD + min_int(state->tally[TALLY_METRES], METRES_IN_RECORD - 1);
    if (!state->cheated && level->mode == MODE_DAILY && daily > progress->daily_record && state->seed <= LAST_DAY) {
        progress->daily_record = daily;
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
static int64_t best_flow(const Progress *progress) { return progress->own->best_flow; }
static int64_t most_routes(const Progress *progress) { return progress->own->most_routes; }
static int64_t most_set_pieces(const Progress *progress) { return progress->own->most_set_pieces; }
static int64_t missions_done(const Progress *progress) { return parkour_missions_done(progress->own); }
static int64_t rank(const Progress *progress) { return parkour_rank(progress->own); }

static int64_t most_steps(const Progress *progress) {
    int most = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        most = max_int(most, progress->own->upgrades[upgrade]);
    }
    return most;
}

static int64_t outfits_bought(const Progress *progress) {
    int bought = 0;
    for (Outfit outfit = OUTFIT_TRACKSUIT; outfit < OUTFIT_COUNT; outfit++) {
        bought += progress->own->outfits[outfit];
    }
    return bought;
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
    {"in_the_flow", N_("In the Flow"), N_("Chain 8 moves"), best_flow, 8, 2, false},
    {"high_road", N_("The High Road"), N_("Follow 3 upper routes in one run"), most_routes, 3, 3, false},
    {"stunt_double", N_("Stunt Double"), N_("Come through 8 set pieces in one run"), most_set_pieces, 8, 5, false},
    {"top_rank", N_("Legend of the Roofs"), N_("Reach the top rank"), rank, TOP_RANK, 5, false},
    {"tuned_up", N_("Tuned Up"), N_("Buy every step of an upgrade"), most_steps, UPGRADE_STEPS, 4, false},
    {"wardrobe", N_("Dressed for It"), N_("Own four outfits"), outfits_bought, 4, 4, false},
};
