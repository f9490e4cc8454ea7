#include "games/stickman/rules/campaign.h"

#include "games/stickman/assets.h"

#define LEVEL(name, title)                                                                                             \
    { #name, title, &stickman_levels_##name, .seed = SEED_FIXED }

#define UNDRAWN(name)                                                                                                  \
    { name, N_("The Tower"), &stickman_levels_tower, .seed = SEED_FIXED }

const LevelInfo stickman_levels[LEVEL_COUNT] = {
    /* Sketchbook */
    LEVEL(tower, N_("The Tower")),
    LEVEL(meadow, N_("Rolling Hills")),
    LEVEL(treetops, N_("Treetops")),
    LEVEL(thorns, N_("Thorn Patch")),
    LEVEL(springs, N_("Spring Fever")),
    LEVEL(biscuits, N_("Crumbs")),
    LEVEL(blots, N_("Ink Blots")),
    LEVEL(ferry, N_("The Ferry")),
    LEVEL(castle, N_("The Keep")),
    LEVEL(eraser, N_("The Eraser")),

    /* Blueprint */
    LEVEL(chimney, N_("Chimney Sweep")),
    LEVEL(wheel, N_("The Big Wheel")),
    LEVEL(flipflop, N_("Flip-Flop")),
    LEVEL(sawmill, N_("Sawmill")),
    LEVEL(lift, N_("Going Up")),
    LEVEL(assembly, N_("Assembly Line")),
    LEVEL(express, N_("Express")),
    LEVEL(clockwork, N_("Clockwork")),
    LEVEL(vault, N_("The Vault")),
    LEVEL(flood, N_("The Flood")),

    /* Chalkboard */
    LEVEL(updraft, N_("Hot Air")),
    LEVEL(pinball, N_("Pinball")),
    LEVEL(gale, N_("Crosswind")),
    LEVEL(moths, N_("Moth Hopping")),
    LEVEL(freefall, N_("The Well")),
    LEVEL(landslide, N_("Landslide")),
    LEVEL(spiral, N_("The Spiral")),
    LEVEL(return, N_("There and Back")),
    LEVEL(exam, N_("Final Exam")),
    LEVEL(king, N_("King Blot")),

    /* Origami */
    UNDRAWN("origami-1"),
    UNDRAWN("origami-2"),
    UNDRAWN("origami-3"),
    UNDRAWN("origami-4"),
    UNDRAWN("origami-5"),
    UNDRAWN("origami-6"),
    UNDRAWN("origami-7"),
    UNDRAWN("origami-8"),
    UNDRAWN("origami-9"),
    UNDRAWN("origami-10"),

    /* Corkboard */
    UNDRAWN("corkboard-1"),
    UNDRAWN("corkboard-2"),
    UNDRAWN("corkboard-3"),
    UNDRAWN("corkboard-4"),
    UNDRAWN("corkboard-5"),
    UNDRAWN("corkboard-6"),
    UNDRAWN("corkboard-7"),
    UNDRAWN("corkboard-8"),
    UNDRAWN("corkboard-9"),
    UNDRAWN("corkboard-10"),

    /* Watercolour */
    UNDRAWN("watercolour-1"),
    UNDRAWN("watercolour-2"),
    UNDRAWN("watercolour-3"),
    UNDRAWN("watercolour-4"),
    UNDRAWN("watercolour-5"),
    UNDRAWN("watercolour-6"),
    UNDRAWN("watercolour-7"),
    UNDRAWN("watercolour-8"),
    UNDRAWN("watercolour-9"),
    UNDRAWN("watercolour-10"),

    /* Bonus */
    UNDRAWN("origami-bonus-1"),

    UNDRAWN("corkboard-bonus-1"),

    UNDRAWN("watercolour-bonus-1"),

    UNDRAWN("origami-bonus-2"),

    UNDRAWN("corkboard-bonus-2"),

    UNDRAWN("watercolour-bonus-2"),
};

typedef struct {
    int cleared, gems, golds;
} Totals;

static Totals totals_of(const Progress *progress) {
    Totals totals = {0};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        totals.cleared += progress->levels[i].cleared;
        totals.gems += count_gems(progress->levels[i].collected);
        totals.golds += progress->levels[i].stars == MEDAL_GOLD;
    }
    return totals;
}

int64_t stickman_levels_cleared(const Progress *progress) { return totals_of(progress).cleared; }
int64_t stickman_gems_found(const Progress *progress) { return totals_of(progress).gems; }
int64_t stickman_gold_medals(const Progress *progress) { return totals_of(progress).golds; }

static int64_t tower_climbed(const Progress *progress) { return progress->levels[0].cleared; }
static int64_t eraser_outrun(const Progress *progress) { return progress->own->clean_escape; }
static int64_t enemies_stomped(const Progress *progress) { return progress->own->stomps; }
static int64_t king_beaten(const Progress *progress) {
    return progress->levels[last_level_of(WORLD_CHALKBOARD)].cleared;
}

const Achievement stickman_achievements[ACHIEVEMENT_COUNT] = {
    {"tower", N_("First Draft"), N_("Climb the Tower"), tower_climbed, 1, 0, false},
    {"stomps", N_("Blotting Paper"), N_("Stomp 50 blots and moths"), enemies_stomped, 50, 1, false},
    {"eraser", N_("Indelible"), N_("Outrun the Eraser without dying"), eraser_outrun, 1, 2, false},
    {"king", N_("Clean Slate"), N_("Defeat King Blot"), king_beaten, 1, 4, false},
    {"gems", N_("Magpie"), N_("Find all 90 gems"), stickman_gems_found, LEVEL_COUNT *GEMS_PER_LEVEL, 5, false},
    {"golds", N_("Top of the Class"), N_("Win gold on all 30 levels"), stickman_gold_medals, LEVEL_COUNT, 6, false},
};

const char *const stickman_first_order[] = {
    "tower",    "meadow",    "treetops", "thorns", "springs",  "biscuits", "blots", "ferry",
    "castle",   "eraser",    "chimney",  "wheel",  "flipflop", "sawmill",  "lift",  "assembly",
    "express",  "clockwork", "vault",    "flood",  "updraft",  "pinball",  "gale",  "moths",
    "freefall", "landslide", "spiral",   "return", "exam",     "king",     NULL};
