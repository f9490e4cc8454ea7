/* Neon City: the mid-boss lies in wait at the gates, and the stage ends in a chase that runs into the boss. */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_SWIFT, FORMATION_PAIRS, 8, 40},
    {4, ENEMY_DART, FORMATION_VEE, 7, 0},
    {6, ENEMY_CHOPPER, FORMATION_ROW, 2, 0},
    {8, ENEMY_BLIMP, FORMATION_COLUMN, 1, -140},
    {9.5f, ENEMY_WEAVER, FORMATION_COLUMN, 5, -250},
    {12, ENEMY_DART, FORMATION_PAIRS, 8, 400},
    /* The mid-boss. */
    {18, ENEMY_SPIDER, FORMATION_ROW, 2, 0},
    {20, ENEMY_SWIFT, FORMATION_COLUMN, 6, 140},
    {22, ENEMY_SNIPER, FORMATION_COLUMN, 1, 0},
    {24, ENEMY_DART, FORMATION_STAIRS, 8, -20},
    {26, ENEMY_WEAVER, FORMATION_PAIRS, 6, 320},
    {28, ENEMY_HORNET, FORMATION_SCATTER, 5, 0},
    {30, ENEMY_BLIMP, FORMATION_COLUMN, 1, 120},
    {31.5f, ENEMY_CHOPPER, FORMATION_STAIRS, 3, 220},
    {34, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {36, ENEMY_SWIFT, FORMATION_COLUMN, 7, -60},
    {38, ENEMY_SNIPER, FORMATION_PAIRS, 2, 380},
    {40, ENEMY_DART, FORMATION_VEE, 9, 0},
    {42, ENEMY_SPIDER, FORMATION_PAIRS, 4, 250},
    {44.5f, ENEMY_SPINNER, FORMATION_COLUMN, 1, -220},
    {46.5f, ENEMY_WEAVER, FORMATION_ROW, 5, 0},
    {49, ENEMY_HORNET, FORMATION_PAIRS, 6, 400},
    {51, ENEMY_BLIMP, FORMATION_COLUMN, 1, -220},
    {52.5f, ENEMY_BOMBER, FORMATION_COLUMN, 1, 0},
    {54.5f, ENEMY_SWIFT, FORMATION_PAIRS, 6, 100},
    {57, ENEMY_DART, FORMATION_PAIRS, 10, 200},
    {59, ENEMY_SPIDER, FORMATION_STAIRS, 3, 50},
    {61, ENEMY_BLIMP, FORMATION_COLUMN, 1, 80},
    {62.5f, ENEMY_CHOPPER, FORMATION_PAIRS, 2, 380},
    {65, ENEMY_WEAVER, FORMATION_VEE, 5, 0},
    {67, ENEMY_HORNET, FORMATION_VEE, 5, 0},
    {69, ENEMY_BOULDER, FORMATION_COLUMN, 2, 0},
    /* The chase, which leaves little room to dodge in. */
    {78, ENEMY_DART, FORMATION_VEE, 5, 0},
    {82, ENEMY_SWIFT, FORMATION_COLUMN, 4, 60},
    {86, ENEMY_WEAVER, FORMATION_PAIRS, 4, 300},
    {90, ENEMY_BOULDER, FORMATION_PAIRS, 2, 260},
    {94, ENEMY_SWIFT, FORMATION_COLUMN, 4, -60},
    {97, ENEMY_HORNET, FORMATION_ROW, 3, 0},
    {100, ENEMY_DART, FORMATION_VEE, 7, 0},
};

static const Leg route[] = {
    {.place = PLACE_TOWERS,
     .posts = {{ENEMY_BUNKER, {0, 160}}}},
    {.place = PLACE_PARK, .person = {FOOTING_LAND, {0, 165}},
     .posts = {{ENEMY_TANK, {-110, 650}}, {ENEMY_TANK, {120, 310}}}},
    {.place = PLACE_RIVER, .person = {FOOTING_WATER, {60, 650}},
     .posts = {{ENEMY_PATROL_BOAT, {-420, 600}}, {ENEMY_PATROL_BOAT, {540, 440}}, {ENEMY_PATROL_BOAT, {-540, 420}},
               {ENEMY_BUNKER, {0, 160}}}},
    {.place = PLACE_STADIUM, .person = {FOOTING_LAND, {160, 460}},
     .posts = {{ENEMY_BUNKER, {-320, 705}}, {ENEMY_BUNKER, {-320, 525}}, {ENEMY_BUNKER, {0, 160}}}},
    {.place = PLACE_RIVER, .person = {FOOTING_LAND, {0, 165}},
     .posts = {{ENEMY_PATROL_BOAT, {540, 600}}, {ENEMY_PATROL_BOAT, {-520, 450}}, {ENEMY_PATROL_BOAT, {480, 400}}}},
    {.place = PLACE_PARK, .person = {FOOTING_LAND, {-100, 620}},
     .posts = {{ENEMY_TANK, {110, 660}}, {ENEMY_BUNKER, {290, 480}}}},
    {.place = PLACE_TOWERS},
    {.place = PLACE_STADIUM},
    {.place = PLACE_RIVER},
    {.place = PLACE_PARK},
    {.place = PLACE_TOWERS},
    {.place = PLACE_STADIUM},
    {.place = PLACE_TOWERS},
    {.place = PLACE_RIVER},
};

const StagePlan raid_city = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .mid_boss_second = 16,
    .set_piece = SET_PIECE_CHASE, .set_piece_second = 73,
    .boss_second = 104,
};
/* clang-format on */
