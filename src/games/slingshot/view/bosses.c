#include "games/slingshot/view/bosses.h"

#include "base/translate.h"
#include "games/slingshot/assets.h"

static const BossLook captain = {N_("Captain Bluster"), &slingshot_art_captain_hat, &slingshot_art_captain_costume};

static const BossLook ringmaster = {N_("The Ringmaster"), .hat = &slingshot_art_hat_ringmaster,
                                    .costume = &slingshot_art_costume_ringmaster};

static const BossLook emperor = {N_("The Emperor"), &slingshot_art_hat_emperor, &slingshot_art_costume_emperor};

const BossLook *sling_boss_look(Shape shape) {
    static const BossLook *const looks[] = {&captain, &ringmaster, &emperor};
    return looks[shape - SHAPE_BOSS_CAPTAIN];
}
