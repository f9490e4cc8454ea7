/* The sizes and motion of obstacles, and whether the runner touches one. An obstacle's place follows from the
 * runner's distance and clock, so looking ahead means copying only the runner. In the rectangles here, x counts
 * from the runner and y is the height of the lower edge. */
#pragma once

#include "games/parkour/rules/state.h"

/* All points within `radius` of a rectangle: a plain rectangle, or a circle about an empty one. */
typedef struct {
    Rect core;
    float radius;
} Hitbox;

static inline bool is_flyer(ObstacleKind kind) { return kind >= OBSTACLE_LOW_FLYER && kind <= OBSTACLE_HIGH_FLYER; }

static inline bool is_ball(ObstacleKind kind) {
    return kind == OBSTACLE_PINBALL || kind == OBSTACLE_LOW_BALL || kind == OBSTACLE_HIGH_BALL;
}

/* From a runner at `runner_x` to the obstacle's middle. */
static inline float obstacle_ahead(const Obstacle *obstacle, double runner_x) {
    const bool approaches = is_flyer(obstacle->kind) || obstacle->kind == OBSTACLE_BARREL;
    return (float)(obstacle->x - runner_x) * (approaches ? 1 + FLYER_APPROACH : 1);
}

/* How many times its first width and height it is. */
Vec2 parkour_obstacle_growth(const Obstacle *obstacle);

/* The obstacle as it is drawn. */
Rect parkour_obstacle_bounds(const Obstacle *obstacle, double runner_x, double ticks);

/* The part of it that hurts. */
Hitbox parkour_obstacle_hitbox(const Obstacle *obstacle, const Runner *runner);

Hitbox parkour_runner_hitbox(const Runner *runner, Mode mode);

/* Whether the runner is within `gap` of the obstacle. */
bool parkour_runner_near(const Runner *runner, Mode mode, const Obstacle *obstacle, float gap);

/* The index of an obstacle that the runner touches, or -1. */
int parkour_touched_obstacle(const Runner *runner, const Course *course);
