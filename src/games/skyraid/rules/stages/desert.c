/* The Amber Desert: an early dash down a canyon, then a long fight with tanks and trains, and the mid-boss late. */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_DART, FORMATION_VEE, 7, 0},
    {4, ENEMY_HORNET, FORMATION_ROW, 3, 0},
    {6, ENEMY_BLIMP, FORMATION_COLUMN, 1, 140},
    {7.5f, ENEMY_WEAVER, FORMATION_PAIRS, 4, 400},
    {10, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {12, ENEMY_SWIFT, FORMATION_COLUMN, 6, -80},
    {14, ENEMY_MOTH, FORMATION_COLUMN, 3, -220},
    {16.5f, ENEMY_HORNET, FORMATION_STAIRS, 5, -80},
    {19, ENEMY_DART, FORMATION_PAIRS, 8, 150},
    {21, ENEMY_WEAVER, FORMATION_COLUMN, 4, 0},
    /* The canyon, where the walls are enough. */
    {48, ENEMY_DART, FORMATION_VEE, 9, 0},
    {50, ENEMY_BLIMP, FORMATION_COLUMN, 1, -100},
    {51.5f, ENEMY_SWIFT, FORMATION_PAIRS, 8, 60},
    {54, ENEMY_SPINNER, FORMATION_COLUMN, 1, 0},
    {56, ENEMY_BOULDER, FORMATION_VEE, 5, 0},
    {58.5f, ENEMY_HORNET, FORMATION_PAIRS, 6, 380},
    {61, ENEMY_MOTH, FORMATION_ROW, 3, 200},
    {63, ENEMY_DART, FORMATION_STAIRS, 8, 20},
    {65, ENEMY_CHOPPER, FORMATION_ROW, 2, 0},
    {67, ENEMY_WEAVER, FORMATION_PAIRS, 6, 250},
    {69, ENEMY_BLIMP, FORMATION_COLUMN, 1, 200},
    {70.5f, ENEMY_SWIFT, FORMATION_COLUMN, 6, 120},
    {73, ENEMY_HORNET, FORMATION_VEE, 5, 0},
    {75, ENEMY_BOULDER, FORMATION_PAIRS, 2, 380},
    /* The mid-boss. */
    {80, ENEMY_DART, FORMATION_PAIRS, 8, 250},
    {82, ENEMY_SPINNER, FORMATION_PAIRS, 2, 300},
    {84, ENEMY_SWIFT, FORMATION_COLUMN, 7, -120},
    {86, ENEMY_MOTH, FORMATION_PAIRS, 4, 280},
    {88, ENEMY_BLIMP, FORMATION_COLUMN, 1, -160},
    {89.5f, ENEMY_HORNET, FORMATION_SCATTER, 6, 0},
    {92, ENEMY_WEAVER, FORMATION_COLUMN, 5, 0},
    {94, ENEMY_BOMBER, FORMATION_PAIRS, 2, 300},
    {96, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {98, ENEMY_DART, FORMATION_VEE, 9, 0},
};

static const Leg route[] = {
    {.place = PLACE_DUNES,
     .posts = {{ENEMY_TANK, {260, 110}}}},
    {.place = PLACE_VIADUCT, .person = {FOOTING_LAND, {30, 660}},
     .posts = {{ENEMY_ENGINE, {-330, 464}}, {ENEMY_WAGON, {-438, 464}}, {ENEMY_WAGON, {-542, 464}},
               {ENEMY_WAGON, {-646, 464}}, {ENEMY_TANK, {200, 900}}}},
    {.place = PLACE_GORGE},
    {.place = PLACE_DUNES},
    {.place = PLACE_GORGE},
    {.place = PLACE_GORGE},
    {.place = PLACE_DUNES},
    {.place = PLACE_GORGE},
    {.place = PLACE_TOMBS, .visit = 1, .person = {FOOTING_LAND, {-90, 570}},
     .posts = {{ENEMY_TANK, {300, 860}}, {ENEMY_TANK, {120, 780}}, {ENEMY_BUNKER, {30, 470}},
               {ENEMY_BUNKER, {260, 660}}, {ENEMY_TANK, {160, 120}}}},
    {.place = PLACE_VIADUCT, .person = {FOOTING_LAND, {-400, 650}},
     .posts = {{ENEMY_ENGINE, {330, 464}}, {ENEMY_WAGON, {438, 464}}, {ENEMY_WAGON, {542, 464}},
               {ENEMY_WAGON, {646, 464}}, {ENEMY_BUNKER, {40, 900}}, {ENEMY_BUNKER, {40, 130}}}},
    {.place = PLACE_DUNES, .person = {FOOTING_LAND, {-90, 430}},
     .posts = {{ENEMY_TANK, {380, 800}}, {ENEMY_TANK, {300, 660}}, {ENEMY_TANK, {340, 480}},
               {ENEMY_BUNKER, {120, 260}}}},
    {.place = PLACE_MIRRORS, .person = {FOOTING_LAND, {100, 840}},
     .posts = {{ENEMY_BUNKER, {-160, 740}}, {ENEMY_BUNKER, {300, 800}}}},
    {.place = PLACE_TOMBS, .visit = 2},
    {.place = PLACE_MIRRORS},
    {.place = PLACE_VIADUCT, .visit = 1},
};

const StagePlan raid_desert = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .set_piece = SET_PIECE_CANYON, .set_piece_second = 24,
    .mid_boss_second = 78,
    .boss_second = 102,
};
/* clang-format on */
