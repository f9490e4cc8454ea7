/* The fairness solver. It knows nothing of how courses are made or checked: it presses keys on copies of the
 * state, steps them through the game's own rules, and backtracks. It accepts a move only if
 *
 * - it works on each of `window_ticks` ticks in a row, and all of them leave the runner in the same place;
 * - all that it passes had been on screen for `reaction_ticks` before the first of them;
 * - it needs no shield and no double jump.
 *
 * It leaves rides to riding.h. */
#pragma once

#include "games/parkour/rules/state.h"

typedef struct {
    double metres;
    int window_ticks;    /* at most MAX_SOLVER_WINDOW */
    int reaction_ticks;  /* at least 1 */
    bool smashes_crates; /* runs through crates; otherwise it must not touch one */
    bool takes_routes;   /* follows every upper route to its end; otherwise it must touch none */
} SolverGoal;

enum { MAX_SOLVER_WINDOW = 16, MAX_ROUTE_PRESSES = 1024 };

/* The key goes down when the runner's clock reads `tick`, or up to `window_ticks - 1` later. */
typedef struct {
    int tick;
    ParkourAction action;
    int hold_ticks;
} Press;

typedef struct {
    bool solved;
    double furthest_metres;
    int press_count;
    Press presses[MAX_ROUTE_PRESSES];
} Route;

/* The promise that every course keeps: 5-tick windows and 300 ms to react, to well past where it stops getting
 * harder. */
SolverGoal parkour_fair_goal(Mode mode);

Route parkour_solve(const GameState *start, const GameLevel *level, SolverGoal goal);
