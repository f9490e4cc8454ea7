/* When enemies come, and in what order: each stage follows a timetable, and the endless mode deals waves from
 * those timetables at random. */
#pragma once

#include "games/skyraid/rules/tuning.h"

enum { MID_BOSS_TICK = SECONDS(60), BOSS_TICK = SECONDS(108), ENDLESS_BOSS_TICK = SECONDS(50) };

typedef enum {
    FORMATION_COLUMN,  /* one behind another */
    FORMATION_PAIRS,   /* a column and its mirror image */
    FORMATION_ROW,     /* abreast */
    FORMATION_VEE,     /* abreast, the middle one first */
    FORMATION_STAIRS,  /* abreast, one end first */
    FORMATION_SCATTER, /* one after another, anywhere */
} Formation;

typedef struct {
    float second;
    EnemyKind kind;
    Formation formation;
    int count;
    float x; /* of its middle; for a kind that flanks, the sign gives the side and the size gives the height */
} Wave;

typedef struct {
    const Wave *waves;
    int count;
} Timetable;

extern const Timetable raid_timetables[STAGE_COUNT];

/* The tick of the timetable at which the stage's or round's boss comes. */
static inline int raid_boss_tick(const GameState *state) { return state->endless ? ENDLESS_BOSS_TICK : BOSS_TICK; }

/* The boss that ends the stage or round. */
BossKind raid_closing_boss(const GameState *state);

/* Sends in what is due, runs the boss, and ends the stage or the round after it. */
void raid_step_waves(GameState *state, Events *events);
