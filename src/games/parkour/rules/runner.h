/* How the runner moves: jumping, sliding, falling and landing on roofs. */
#pragma once

#include "games/parkour/rules/state.h"

/* The floor over a gap: lower than anything can fall. */
#define NO_FLOOR (-10000.0f)

typedef enum { AIR_JUMPS_NONE, AIR_JUMPS_ONE, AIR_JUMPS_UNLIMITED } AirJumps;

/* What the runner did in a tick. */
typedef struct {
    bool jumped, air_jumped, slid, dived, landed;
    float landing_speed;
    Stunt stunt; /* that began */
    bool ended_route;
    Fate fate; /* a wall or the abyss; obstacles are the caller's business */
} Stride;

Stride parkour_runner_step(Runner *runner, const Course *course, Controls controls, AirJumps air_jumps);

/* Ends a jump or a fall where the runner is. */
void parkour_runner_land(Runner *runner, Stride *stride);

/* The height of the highest roof under a runner at `x`. */
float parkour_floor_at(const Course *course, double x);
