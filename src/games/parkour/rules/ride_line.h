/* The safe line through a ride, as the places at which the jump key goes down and comes up. The coins lie along it,
 * the bot follows it, and the fairness solver checks how far a person may stray from it. */
#pragma once

#include "games/parkour/rules/state.h"

typedef struct {
    double x;
    int gate; /* that calls for it */
} KeyTurn;

enum { MAX_KEY_TURNS = 2 * MAX_GATES + 1 };

/* The key starts up, and ends up. */
typedef struct {
    int count;
    KeyTurn turns[MAX_KEY_TURNS];
} RideLine;

RideLine parkour_ride_line(const Ride *ride);

/* Whether the line has the key down at `x`. */
bool parkour_line_holds(const Ride *ride, double x);
