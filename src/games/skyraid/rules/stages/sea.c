/* The Coral Sea: a short stage that brings in one thing at a time, with a battleship near its end. */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_DART, FORMATION_VEE, 5, 0},
    {4, ENEMY_DART, FORMATION_PAIRS, 4, 410},
    {6.5f, ENEMY_WEAVER, FORMATION_COLUMN, 3, -200},
    {9, ENEMY_WEAVER, FORMATION_COLUMN, 2, 280},
    {11, ENEMY_BOULDER, FORMATION_ROW, 2, 0},
    {13, ENEMY_BLIMP, FORMATION_COLUMN, 1, -120},
    {15, ENEMY_SWIFT, FORMATION_COLUMN, 4, 100},
    {17.5f, ENEMY_WEAVER, FORMATION_PAIRS, 4, 300},
    {20, ENEMY_DART, FORMATION_VEE, 7, -150},
    {22.5f, ENEMY_GUNBOAT, FORMATION_COLUMN, 1, 60},
    {24.5f, ENEMY_SWIFT, FORMATION_COLUMN, 5, -60},
    {27, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {29, ENEMY_CHOPPER, FORMATION_COLUMN, 1, 0},
    {31, ENEMY_DART, FORMATION_STAIRS, 6, 20},
    /* The mid-boss. */
    {36, ENEMY_SWIFT, FORMATION_PAIRS, 6, 80},
    {38, ENEMY_BLIMP, FORMATION_COLUMN, 1, 160},
    {40, ENEMY_WEAVER, FORMATION_ROW, 4, 0},
    {42.5f, ENEMY_DART, FORMATION_VEE, 9, 0},
    {45, ENEMY_BOULDER, FORMATION_PAIRS, 2, 150},
    {47, ENEMY_CHOPPER, FORMATION_PAIRS, 2, 320},
    {49.5f, ENEMY_SWIFT, FORMATION_COLUMN, 5, -140},
    {52, ENEMY_GUNBOAT, FORMATION_ROW, 2, 0},
    {54, ENEMY_WEAVER, FORMATION_PAIRS, 4, 380},
    {56, ENEMY_BOMBER, FORMATION_COLUMN, 1, 0},
    {58.5f, ENEMY_DART, FORMATION_PAIRS, 8, 320},
    {61, ENEMY_BLIMP, FORMATION_COLUMN, 1, -200},
    {62.5f, ENEMY_SWIFT, FORMATION_COLUMN, 6, 140},
    {65, ENEMY_BOULDER, FORMATION_ROW, 3, 0},
    /* The battleship. */
    {72, ENEMY_WEAVER, FORMATION_VEE, 5, -180},
    {74, ENEMY_SWIFT, FORMATION_COLUMN, 5, -80},
    {76, ENEMY_CHOPPER, FORMATION_ROW, 2, 0},
    {78, ENEMY_BLIMP, FORMATION_COLUMN, 1, 100},
    {79.5f, ENEMY_SWIFT, FORMATION_PAIRS, 6, 60},
    {82, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {84, ENEMY_BOMBER, FORMATION_PAIRS, 2, 280},
    {86.5f, ENEMY_WEAVER, FORMATION_COLUMN, 4, 0},
    {88.5f, ENEMY_GUNBOAT, FORMATION_COLUMN, 1, 0},
    {90, ENEMY_DART, FORMATION_VEE, 9, 0},
};

static const Leg route[] = {
    {.place = PLACE_VILLAGE, .visit = 1,
     .posts = {{ENEMY_PATROL_BOAT, {330, 90}}}},
    {.place = PLACE_ATOLLS, .visit = 1, .person = {FOOTING_LAND, {-330, 690}},
     .posts = {{ENEMY_PATROL_BOAT, {-330, 880}}, {ENEMY_BUNKER, {-135, 425}}, {ENEMY_PATROL_BOAT, {300, 110}}}},
    {.place = PLACE_VOLCANO, .visit = 1, .person = {FOOTING_WATER, {-240, 470}},
     .posts = {{ENEMY_PATROL_BOAT, {380, 880}}, {ENEMY_BUNKER, {50, 690}}, {ENEMY_PATROL_BOAT, {-330, 130}}}},
    {.place = PLACE_VILLAGE, .visit = 2, .person = {FOOTING_LAND, {-170, 560}},
     .posts = {{ENEMY_PATROL_BOAT, {-380, 890}}, {ENEMY_TANK, {-330, 690}}, {ENEMY_TANK, {-300, 420}},
               {ENEMY_PATROL_BOAT, {380, 100}}}},
    {.place = PLACE_DEEP, .visit = 1, .person = {FOOTING_LAND, {-430, 690}},
     .posts = {{ENEMY_PATROL_BOAT, {300, 850}}}},
    {.place = PLACE_HARBOUR, .visit = 1, .person = {FOOTING_WATER, {40, 300}},
     .posts = {{ENEMY_PATROL_BOAT, {-360, 860}}, {ENEMY_PATROL_BOAT, {380, 880}}, {ENEMY_BUNKER, {-215, 625}},
               {ENEMY_BUNKER, {245, 465}}, {ENEMY_BUNKER, {-150, 310}}}},
    {.place = PLACE_HARBOUR},
    {.place = PLACE_VILLAGE},
    {.place = PLACE_DEEP, .visit = 2},
    {.place = PLACE_ATOLLS, .visit = 2},
    {.place = PLACE_VOLCANO, .visit = 2},
};

const StagePlan raid_sea = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .mid_boss_second = 34,
    .set_piece = SET_PIECE_BATTLESHIP, .set_piece_second = 70,
    .boss_second = 94,
};
/* clang-format on */
