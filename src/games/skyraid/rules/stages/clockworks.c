/* The Clockworks: the shortest timetable and the densest. Old enemies return among the new, and the dial comes just
 * before the end. */
#include "games/skyraid/rules/plan.h"

/* clang-format off */
static const Wave waves[] = {
    {2, ENEMY_PENDULUM, FORMATION_COLUMN, 1, -270},
    {4.5f, ENEMY_ALARM, FORMATION_COLUMN, 1, 0},
    {7, ENEMY_DART, FORMATION_VEE, 9, 0},
    {9, ENEMY_PENDULUM, FORMATION_PAIRS, 2, 400},
    {11, ENEMY_BLIMP, FORMATION_COLUMN, 1, 130},
    {12.5f, ENEMY_ALARM, FORMATION_PAIRS, 2, 320},
    {15, ENEMY_PENGUIN, FORMATION_PAIRS, 6, 380},
    {17, ENEMY_WEAVER, FORMATION_VEE, 5, 0},
    {19, ENEMY_BOULDER, FORMATION_SCATTER, 3, 0},
    {21, ENEMY_SWIFT, FORMATION_PAIRS, 8, 90},
    {23, ENEMY_PENDULUM, FORMATION_COLUMN, 2, 300},
    /* The mid-boss. */
    {29, ENEMY_ICICLE, FORMATION_ROW, 5, 0},
    {31, ENEMY_ALARM, FORMATION_ROW, 3, 0},
    {33.5f, ENEMY_BLIMP, FORMATION_COLUMN, 1, -150},
    {35, ENEMY_BOOMERANG, FORMATION_PAIRS, 6, 380},
    {37, ENEMY_MINE, FORMATION_ROW, 4, 0},
    {39, ENEMY_PENDULUM, FORMATION_PAIRS, 4, 360},
    {41.5f, ENEMY_JAMMER, FORMATION_COLUMN, 1, 120},
    {43.5f, ENEMY_FLYTRAP, FORMATION_PAIRS, 2, 280},
    {45.5f, ENEMY_DART, FORMATION_STAIRS, 8, -20},
    {47, ENEMY_BLIMP, FORMATION_COLUMN, 1, 200},
    {48.5f, ENEMY_ALARM, FORMATION_PAIRS, 2, 440},
    {50, ENEMY_BOMBER, FORMATION_COLUMN, 1, 0},
    {52.5f, ENEMY_HORNET, FORMATION_VEE, 5, 0},
    {54.5f, ENEMY_WEAVER, FORMATION_PAIRS, 6, 300},
    {57, ENEMY_DART, FORMATION_VEE, 9, 0},
    /* The dial. */
    {63, ENEMY_BLIMP, FORMATION_COLUMN, 1, -110},
    {64, ENEMY_PENDULUM, FORMATION_PAIRS, 2, 340},
    {66, ENEMY_ALARM, FORMATION_ROW, 3, 0},
    {68, ENEMY_PENGUIN, FORMATION_PAIRS, 6, 300},
    {70, ENEMY_SWIFT, FORMATION_PAIRS, 8, 130},
};

static const Leg route[] = {
    {.place = PLACE_BOILERS,
     .posts = {{ENEMY_METRONOME, {-95, 120}}}},
    {.place = PLACE_GEARS, .person = {FOOTING_LAND, {345, 300}},
     .posts = {{ENEMY_METRONOME, {-315, 635}}, {ENEMY_METRONOME, {-250, 160}}}},
    {.place = PLACE_CALENDAR, .person = {FOOTING_LAND, {-75, 505}},
     .posts = {{ENEMY_METRONOME, {-390, 475}}, {ENEMY_BUNKER, {-40, 150}}}},
    {.place = PLACE_BELLS, .person = {FOOTING_LAND, {200, 745}},
     .posts = {{ENEMY_METRONOME, {-300, 860}}, {ENEMY_BUNKER, {-290, 620}}, {ENEMY_METRONOME, {250, 520}}}},
    {.place = PLACE_BOILERS, .person = {FOOTING_LAND, {-120, 555}},
     .posts = {{ENEMY_BUNKER, {95, 810}}, {ENEMY_METRONOME, {360, 560}}}},
    {.place = PLACE_CALENDAR, .person = {FOOTING_LAND, {-75, 505}}},
    {.place = PLACE_GEARS,
     .posts = {{ENEMY_METRONOME, {-250, 160}}}},
    {.place = PLACE_BELLS},
    {.place = PLACE_BOILERS},
    {.place = PLACE_CALENDAR},
};

const StagePlan raid_clockworks = {
    waves, COUNT_OF(waves), route, COUNT_OF(route),
    .set_piece = SET_PIECE_DIAL, .set_piece_second = 62,
    .mid_boss_second = 27,
    .boss_second = 74,
};
/* clang-format on */
