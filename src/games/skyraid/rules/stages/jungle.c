/* The Emerald River: an airlift over the flood comes early, and the stage then closes in, up to the temple. */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_BOOMERANG, FORMATION_COLUMN, 3, -260},
    {4.5f, ENEMY_FLYTRAP, FORMATION_COLUMN, 1, 0},
    {7, ENEMY_BOOMERANG, FORMATION_PAIRS, 4, 360},
    {9, ENEMY_MOTH, FORMATION_PAIRS, 2, 280},
    {11, ENEMY_BLIMP, FORMATION_COLUMN, 1, -140},
    {12.5f, ENEMY_HORNET, FORMATION_ROW, 3, 0},
    {15, ENEMY_FLYTRAP, FORMATION_PAIRS, 2, 220},
    {18, ENEMY_SWIFT, FORMATION_PAIRS, 6, 100},
    /* The airlift. */
    {24, ENEMY_DART, FORMATION_VEE, 5, 0},
    {28, ENEMY_WEAVER, FORMATION_COLUMN, 3, -200},
    {32, ENEMY_DART, FORMATION_STAIRS, 6, 20},
    {35.5f, ENEMY_SWIFT, FORMATION_COLUMN, 4, -80},
    {39, ENEMY_WEAVER, FORMATION_PAIRS, 4, 300},
    {42, ENEMY_DART, FORMATION_VEE, 7, 0},
    {44.5f, ENEMY_MOTH, FORMATION_COLUMN, 2, 0},
    /* The last of the flood. */
    {47, ENEMY_FLYTRAP, FORMATION_PAIRS, 2, 300},
    {49, ENEMY_BOOMERANG, FORMATION_ROW, 4, 0},
    {50.5f, ENEMY_BLIMP, FORMATION_COLUMN, 1, 160},
    {52, ENEMY_SPIDER, FORMATION_PAIRS, 2, 240},
    {54, ENEMY_BOULDER, FORMATION_SCATTER, 4, 0},
    {56, ENEMY_HORNET, FORMATION_VEE, 5, 0},
    {58, ENEMY_FLYTRAP, FORMATION_COLUMN, 1, 0},
    {61, ENEMY_BOOMERANG, FORMATION_PAIRS, 4, 420},
    {63.5f, ENEMY_BLIMP, FORMATION_COLUMN, 1, 120},
    {66, ENEMY_SWIFT, FORMATION_PAIRS, 6, 120},
    /* The mid-boss. */
    {72, ENEMY_BOOMERANG, FORMATION_STAIRS, 5, -40},
    {74, ENEMY_FLYTRAP, FORMATION_PAIRS, 2, 400},
    {76, ENEMY_BLIMP, FORMATION_COLUMN, 1, -100},
    {77.5f, ENEMY_MOTH, FORMATION_PAIRS, 4, 260},
    {80, ENEMY_CARRIER, FORMATION_COLUMN, 1, 0},
    {82.5f, ENEMY_HORNET, FORMATION_PAIRS, 4, 420},
    {85, ENEMY_SPIDER, FORMATION_ROW, 3, 0},
    {87, ENEMY_BOOMERANG, FORMATION_PAIRS, 6, 200},
    {89, ENEMY_CHOPPER, FORMATION_PAIRS, 2, 340},
    {90.5f, ENEMY_FLYTRAP, FORMATION_ROW, 3, 0},
    {93, ENEMY_WEAVER, FORMATION_VEE, 5, 0},
    {95.5f, ENEMY_HORNET, FORMATION_VEE, 5, 0},
};

/* The flood, the lagoon and the stilts are wide where they meet, so they come in that order. */
static const Leg route[] = {
    {.place = PLACE_STILTS},
    {.place = PLACE_TERRACES, .person = {FOOTING_LAND, {-10, 680}},
     .posts = {{ENEMY_IDOL, {-465, 860}}, {ENEMY_IDOL, {15, 475}}}},
    {.place = PLACE_FLOOD},
    {.place = PLACE_LAGOON},
    {.place = PLACE_STILTS, .person = {FOOTING_WATER, {170, 270}}},
    {.place = PLACE_TEMPLE, .person = {FOOTING_LAND, {-90, 745}},
     .posts = {{ENEMY_IDOL, {-385, 850}}, {ENEMY_IDOL, {-55, 250}}, {ENEMY_BUNKER, {-455, 175}}}},
    {.place = PLACE_CANOPY, .person = {FOOTING_LAND, {120, 710}},
     .posts = {{ENEMY_IDOL, {-385, 720}}, {ENEMY_IDOL, {400, 470}}}},
    {.place = PLACE_TERRACES, .person = {FOOTING_WATER, {-225, 340}},
     .posts = {{ENEMY_IDOL, {-10, 680}}, {ENEMY_BUNKER, {-435, 450}}}},
    {.place = PLACE_TEMPLE, .person = {FOOTING_WATER, {280, 420}},
     .posts = {{ENEMY_IDOL, {-385, 850}}, {ENEMY_IDOL, {-55, 250}}}},
    {.place = PLACE_CANOPY},
    {.place = PLACE_FLOOD},
};

const StagePlan raid_jungle = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .set_piece = SET_PIECE_AIRLIFT, .set_piece_second = 21,
    .mid_boss_second = 70,
    .boss_second = 100,
};
/* clang-format on */
