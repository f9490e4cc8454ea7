#include "games/slingshot/rules/campaign.h"

enum { MAX_BLOCKS_COUNTED = 1000000000, FIRST_THREE_WORLDS = 3 * LEVELS_PER_REGION };

const Field sling_progress_fields[] = {
    FIELD_NUMBER(GameProgress, blocks_broken, 0, MAX_BLOCKS_COUNTED),
    FIELD_NUMBER(GameProgress, most_pigs_in_a_shot, 0, MAX_BODIES),
    FIELD_NUMBER(GameProgress, most_charges_in_a_shot, 0, MAX_BODIES),
    FIELD_NUMBER(GameProgress, most_ropes_in_a_shot, 0, MAX_JOINTS),
    FIELD_NUMBER(GameProgress, most_balloons_in_a_shot, 0, MAX_JOINTS),
    FIELD_NUMBER(GameProgress, longest_chain, 0, MAX_BODIES + MAX_JOINTS),
    FIELDS_END,
};

const Field sling_loadout_fields[] = {FIELD_BOOL(GameLoadout, hinted), FIELDS_END};

int sling_count_stars(const Progress *progress) {
    int stars = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        stars += progress->levels[i].stars;
    }
    return stars;
}

void sling_equip(GameLoadout *loadout, const Progress *progress, int level_index) {
    loadout->hinted = level_index >= 0 && progress->levels[level_index].failures >= FAILURES_BEFORE_HINT;
}

/* Only the campaign counts: a level from a file could be built to hand these out. */
void sling_record(GameProgress *progress, const GameState *state, const GameLevel *level) {
    if (level->index >= 0) {
        progress->most_pigs_in_a_shot = max_int(progress->most_pigs_in_a_shot, state->most_pigs_in_a_shot);
        progress->most_charges_in_a_shot = max_int(progress->most_charges_in_a_shot, state->most_charges_in_a_shot);
    }
    for (int i = 0; level->index >= 0 && i < state->launch_count; i++) {
        const Chain *chain = &state->launches[i].chain;
        progress->most_ropes_in_a_shot = max_int(progress->most_ropes_in_a_shot, chain->ropes_cut);
        progress->most_balloons_in_a_shot = max_int(progress->most_balloons_in_a_shot, chain->balloons_popped);
        progress->longest_chain = max_int(progress->longest_chain, chain->links);
    }
}

const Field sling_blocks_total = TOTAL("blocks", blocks_broken, MAX_BLOCKS_COUNTED);

void sling_reward(GameProgress *earned, const GameState *state, const GameLevel *level) {
    earned->blocks_broken = level->index >= 0 ? state->arena.blocks_broken : 0;
}

const char *const sling_first_order[] = {
    "hut",       "watchtower", "dominoes", "stockade",   "bank-shot",  "boulder", "galleon",   "scales",
    "treehouse", "bridge",     "barn",     "fort",       "igloo",      "sledge",  "crevasses", "icebreaker",
    "ledges",    "avalanche",  "ricochet", "lighthouse", "ski-jump",   "chimney", "snowman",   "palace",
    "bunker",    "pyramid",    "henge",    "crane",      "smokestack", "train",   "aqueduct",  "buried",
    "keystone",  "mine-cart",  "fuse",     "citadel",    NULL};

int sling_next_level(const Progress *progress, int level_index) {
    const int next = level_index + 1;
    if (level_index < 0 || next < FIRST_BONUS_LEVEL) {
        return level_index < 0 ? -1 : next;
    }
    /* After the trail come the bonus levels that are open and still to be won. */
    for (int bonus = FIRST_BONUS_LEVEL; bonus < CAMPAIGN_LEVELS; bonus++) {
        if (bonus != level_index && !progress->levels[bonus].cleared && sling_opens_bonus(progress, bonus)) {
            return bonus;
        }
    }
    return -1;
}

static int64_t count_cleared(const Progress *progress, int level_count) {
    int64_t cleared = 0;
    for (int i = 0; i < level_count; i++) {
        cleared += progress->levels[i].cleared;
    }
    return cleared;
}

int64_t sling_levels_cleared(const Progress *progress) { return count_cleared(progress, CAMPAIGN_LEVELS); }

int64_t sling_eggs_found(const Progress *progress) {
    int64_t eggs = 0;
    for (Region region = 0; region < REGION_COUNT; region++) {
        eggs += sling_count_eggs(progress, region);
    }
    return eggs;
}

int64_t sling_total_score(const Progress *progress) {
    int64_t total = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        total += progress->levels[i].best_score;
    }
    return total;
}

/* Each world from the harbour on ends with one. */
static int64_t bosses_beaten(const Progress *progress) {
    int64_t beaten = 0;
    for (Region region = REGION_HARBOUR; region < REGION_COUNT; region++) {
        const Trail trail = sling_trail(region);
        beaten += progress->levels[trail.first + trail.count - 1].cleared;
    }
    return beaten;
}

static int64_t most_ropes(const Progress *progress) { return progress->own->most_ropes_in_a_shot; }
static int64_t most_balloons(const Progress *progress) { return progress->own->most_balloons_in_a_shot; }
static int64_t longest_chain(const Progress *progress) { return progress->own->longest_chain; }
static int64_t meadow_cleared(const Progress *progress) { return count_cleared(progress, LEVELS_PER_REGION); }
static int64_t all_cleared(const Progress *progress) { return count_cleared(progress, FIRST_THREE_WORLDS); }
static int64_t all_stars(const Progress *progress) { return sling_count_stars(progress); }
static int64_t blocks_broken(const Progress *progress) { return progress->own->blocks_broken; }
static int64_t most_pigs(const Progress *progress) { return progress->own->most_pigs_in_a_shot; }
static int64_t most_charges(const Progress *progress) { return progress->own->most_charges_in_a_shot; }

const Achievement sling_achievements[SLING_ACHIEVEMENT_COUNT] = {
    {"meadow", N_("Meadow Mown"), N_("Clear all 12 levels of the meadow"), meadow_cleared, LEVELS_PER_REGION,
     .tier = 0},
    {"four-pigs", N_("One Bird, Four Pigs"), N_("Defeat 4 pigs with one shot"), most_pigs, 4, .tier = 1},
    {"chain", N_("Chain Reaction"), N_("Set off 5 TNT crates with one shot"), most_charges, 5, .tier = 2},
    {"wrecker", N_("Wrecking Crew"), N_("Break 1,000 blocks"), blocks_broken, 1000, .tier = 3},
    {"campaign", N_("No Pig Left"), N_("Clear the first three worlds"), all_cleared, FIRST_THREE_WORLDS, .tier = 5},
    {"stars", N_("Starry Sky"), N_("Earn 108 stars"), all_stars, 3 * FIRST_THREE_WORLDS, .tier = 6},
    {"ropes", N_("Clean Cut"), N_("Part 3 ropes with one shot"), most_ropes, 3, .tier = 1},
    {"balloons", N_("Party Pooper"), N_("Pop 3 balloons with one shot"), most_balloons, 3, .tier = 2},
    {"eggs", N_("Egg Hunt"), N_("Find 3 golden eggs"), sling_eggs_found, 3, .tier = 3},
    {"long-chain", N_("One Thing After Another"), N_("Make a chain of 30 with one shot"), longest_chain, 30, .tier = 4},
    {"bosses", N_("Hats Off"), N_("Defeat the Captain, the Ringmaster and the Emperor"), bosses_beaten,
     REGION_COUNT - REGION_HARBOUR, .tier = 5},
    {"total", N_("Bringing Home the Bacon"), N_("Reach a total score of 60,000"), sling_total_score, 60000, .tier = 6},
};
