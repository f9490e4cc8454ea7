#include "games/slingshot/rules/campaign.h"

#include "base/translate.h"
#include "games/slingshot/assets.h"

const LevelInfo sling_levels[CAMPAIGN_LEVELS] = {
    /* The meadow. */
    {"hut", N_("The Hut"), &slingshot_levels_hut, SEED_FIXED},
    {"watchtower", N_("Watchtower"), &slingshot_levels_watchtower, SEED_FIXED},
    {"dominoes", N_("Dominoes"), &slingshot_levels_dominoes, SEED_FIXED},
    {"barn", N_("Powder Barn"), &slingshot_levels_barn, SEED_FIXED},
    {"stockade", N_("Stockade"), &slingshot_levels_stockade, SEED_FIXED},
    {"bridge", N_("The Bridge"), &slingshot_levels_bridge, SEED_FIXED},
    {"boulder", N_("Boulder"), &slingshot_levels_boulder, SEED_FIXED},
    {"scales", N_("The Scales"), &slingshot_levels_scales, SEED_FIXED},
    {"bank-shot", N_("Bank Shot"), &slingshot_levels_bank_shot, SEED_FIXED},
    {"galleon", N_("Galleon"), &slingshot_levels_galleon, SEED_FIXED},
    {"treehouse", N_("Treehouse"), &slingshot_levels_treehouse, SEED_FIXED},
    {"fort", N_("Timber Fort"), &slingshot_levels_fort, SEED_FIXED},
    /* The glacier. */
    {"igloo", N_("Igloos"), &slingshot_levels_igloo, SEED_FIXED},
    {"ledges", N_("Three Ledges"), &slingshot_levels_ledges, SEED_FIXED},
    {"snowman", N_("Snowman"), &slingshot_levels_snowman, SEED_FIXED},
    {"avalanche", N_("Avalanche"), &slingshot_levels_avalanche, SEED_FIXED},
    {"ski-jump", N_("Ski Jump"), &slingshot_levels_ski_jump, SEED_FIXED},
    {"crevasses", N_("Crevasses"), &slingshot_levels_crevasses, SEED_FIXED},
    {"keystone", N_("Keystone"), &slingshot_levels_keystone, SEED_FIXED},
    {"sledge", N_("The Sledge"), &slingshot_levels_sledge, SEED_FIXED},
    {"chimney", N_("The Chimney"), &slingshot_levels_chimney, SEED_FIXED},
    {"lighthouse", N_("Lighthouse"), &slingshot_levels_lighthouse, SEED_FIXED},
    {"icebreaker", N_("Icebreaker"), &slingshot_levels_icebreaker, SEED_FIXED},
    {"palace", N_("Ice Palace"), &slingshot_levels_palace, SEED_FIXED},
    /* The quarry. */
    {"bunker", N_("Bunker"), &slingshot_levels_bunker, SEED_FIXED},
    {"henge", N_("Stone Circle"), &slingshot_levels_henge, SEED_FIXED},
    {"buried", N_("Buried Charge"), &slingshot_levels_buried, SEED_FIXED},
    {"mine-cart", N_("Mine Cart"), &slingshot_levels_mine_cart, SEED_FIXED},
    {"crane", N_("The Crane"), &slingshot_levels_crane, SEED_FIXED},
    {"pyramid", N_("Pyramid"), &slingshot_levels_pyramid, SEED_FIXED},
    {"fuse", N_("The Long Fuse"), &slingshot_levels_fuse, SEED_FIXED},
    {"aqueduct", N_("Aqueduct"), &slingshot_levels_aqueduct, SEED_FIXED},
    {"ricochet", N_("Ricochet"), &slingshot_levels_ricochet, SEED_FIXED},
    {"train", N_("Ore Train"), &slingshot_levels_train, SEED_FIXED},
    {"smokestack", N_("Smokestack"), &slingshot_levels_smokestack, SEED_FIXED},
    {"citadel", N_("Citadel"), &slingshot_levels_citadel, SEED_FIXED},
};
