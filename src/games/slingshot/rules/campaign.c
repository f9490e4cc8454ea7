#include "games/slingshot/rules/campaign.h"

#include "games/slingshot/assets.h"

const LevelInfo sling_levels[CAMPAIGN_LEVELS] = {
#define LEVEL(world, file, name, title, idea) {name, title, &slingshot_levels_##file, .seed = SEED_FIXED},
#define BONUS_LEVEL LEVEL
#include "games/slingshot/rules/level_list.h"
#undef LEVEL
#undef BONUS_LEVEL
};

const FormerLevel sling_former_levels[] = {
    {"hut", 2, .file = &slingshot_levels_hut_2},
    {"bank-shot", 2, .file = &slingshot_levels_bank_shot_2},
    {"aqueduct", 2, .file = &slingshot_levels_aqueduct_2},
    {"keystone", 2, .file = &slingshot_levels_keystone_2},
    {"mine-cart", 2, .file = &slingshot_levels_mine_cart_2},
    {0},
};

const Stop sling_stops[CAMPAIGN_LEVELS] = {
#define LEVEL(world, file, name, title, idea) {REGION_##world, idea, false},
#define BONUS_LEVEL(world, file, name, title, idea) {REGION_##world, idea, true},
#include "games/slingshot/rules/level_list.h"
#undef LEVEL
#undef BONUS_LEVEL
};

Trail sling_trail(Region region) {
    Trail trail = {0};
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const Stop *stop = &sling_stops[i];
        trail.first += !stop->bonus && stop->region < region;
        trail.count += !stop->bonus && stop->region == region;
        trail.bonus = stop->bonus && stop->region == region ? i : trail.bonus;
    }
    return trail;
}

int sling_level_number(int level_index) {
    const Trail trail = sling_trail(sling_region_of(level_index));
    return sling_stops[level_index].bonus ? trail.count + 1 : level_index - trail.first + 1;
}

int sling_count_eggs(const Progress *progress, Region region) {
    int eggs = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        eggs += sling_stops[i].region == region && progress->levels[i].collected != 0;
    }
    return eggs;
}

bool sling_opens_bonus(const Progress *progress, int level_index) {
    return sling_count_eggs(progress, sling_region_of(level_index)) > 0;
}
