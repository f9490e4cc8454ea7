/* The Frozen Fjord: each new enemy comes alone at first. The mid-boss guards the way in, and the whiteout the way out.
 */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_PENGUIN, FORMATION_COLUMN, 4, -300},
    {4.5f, ENEMY_DART, FORMATION_VEE, 7, 0},
    {7, ENEMY_ICICLE, FORMATION_ROW, 3, 0},
    {9.5f, ENEMY_PENGUIN, FORMATION_PAIRS, 6, 380},
    {12, ENEMY_BLIMP, FORMATION_COLUMN, 1, 140},
    {13.5f, ENEMY_WEAVER, FORMATION_VEE, 5, 0},
    {16, ENEMY_ICICLE, FORMATION_STAIRS, 5, -60},
    {18.5f, ENEMY_CHOPPER, FORMATION_PAIRS, 2, 300},
    {21, ENEMY_SWIFT, FORMATION_PAIRS, 8, 100},
    {23, ENEMY_PENGUIN, FORMATION_COLUMN, 6, 420},
    {25.5f, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {27.5f, ENEMY_ICICLE, FORMATION_ROW, 5, 0},
    {29, ENEMY_SNIPER, FORMATION_PAIRS, 2, 400},
    {31.5f, ENEMY_BLIMP, FORMATION_COLUMN, 1, -120},
    {33, ENEMY_BOMBER, FORMATION_COLUMN, 1, 0},
    {35.5f, ENEMY_PENGUIN, FORMATION_PAIRS, 6, 200},
    {38, ENEMY_DART, FORMATION_STAIRS, 8, 30},
    /* The mid-boss. */
    {44, ENEMY_ICICLE, FORMATION_PAIRS, 2, 260},
    {45, ENEMY_WEAVER, FORMATION_PAIRS, 6, 380},
    {47.5f, ENEMY_SPINNER, FORMATION_PAIRS, 2, 300},
    {50, ENEMY_PENGUIN, FORMATION_COLUMN, 6, -420},
    {52, ENEMY_BLIMP, FORMATION_COLUMN, 1, 180},
    {53.5f, ENEMY_HORNET, FORMATION_ROW, 4, 0},
    {56, ENEMY_SWIFT, FORMATION_COLUMN, 6, -90},
    /* The whiteout. */
    {61, ENEMY_DART, FORMATION_VEE, 5, 0},
    {65, ENEMY_WEAVER, FORMATION_COLUMN, 3, 260},
    {69, ENEMY_DART, FORMATION_VEE, 5, -200},
    {73, ENEMY_SWIFT, FORMATION_COLUMN, 4, 80},
    {77, ENEMY_WEAVER, FORMATION_COLUMN, 3, -300},
    {81, ENEMY_DART, FORMATION_VEE, 5, 200},
    /* The wind drops. */
    {85, ENEMY_ICICLE, FORMATION_ROW, 6, 0},
    {86.5f, ENEMY_PENGUIN, FORMATION_PAIRS, 8, 340},
    {88, ENEMY_BLIMP, FORMATION_COLUMN, 1, -160},
    {89.5f, ENEMY_CHOPPER, FORMATION_ROW, 3, 0},
    {92, ENEMY_HORNET, FORMATION_PAIRS, 4, 400},
    {94, ENEMY_ICICLE, FORMATION_VEE, 5, 0},
};

static const Leg route[] = {
    {.place = PLACE_FLOES},
    {.place = PLACE_STATION, .person = {FOOTING_LAND, {-65, 415}},
     .posts = {{ENEMY_SNOWCAT, {430, 820}}, {ENEMY_SNOWCAT, {-415, 190}}}},
    {.place = PLACE_PEAKS, .person = {FOOTING_WATER, {180, 670}},
     .posts = {{ENEMY_SNOWCAT, {335, 855}}, {ENEMY_BUNKER, {310, 550}}, {ENEMY_SNOWCAT, {-285, 430}}}},
    {.place = PLACE_ROOKERY, .person = {FOOTING_WATER, {-210, 695}},
     .posts = {{ENEMY_SNOWCAT, {-440, 830}}, {ENEMY_BUNKER, {460, 580}}}},
    {.place = PLACE_FLOES, .person = {FOOTING_WATER, {-175, 560}},
     .posts = {{ENEMY_PATROL_BOAT, {180, 620}}, {ENEMY_SNOWCAT, {410, 440}}, {ENEMY_SNOWCAT, {-380, 150}}}},
    {.place = PLACE_PEAKS, .person = {FOOTING_LAND, {-100, 715}},
     .posts = {{ENEMY_BUNKER, {335, 855}}}},
    {.place = PLACE_FLOES},
    {.place = PLACE_FLOES},
    {.place = PLACE_STATION, .person = {FOOTING_WATER, {230, 705}},
     .posts = {{ENEMY_SNOWCAT, {-65, 415}}, {ENEMY_BUNKER, {-165, 230}}}},
    {.place = PLACE_ROOKERY},
    {.place = PLACE_PEAKS},
};

const StagePlan raid_glacier = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .set_piece = SET_PIECE_WHITEOUT, .set_piece_second = 59,
    .mid_boss_second = 42,
    .boss_second = 98,
};
/* clang-format on */
