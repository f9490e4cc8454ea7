/* The ball's flight. It crosses the floor in straight lines between the walls, and rises and falls under
 * gravity. A shot is aimed at a height on the front wall and comes off it toward a depth on the floor, so
 * each kind of shot always looks like itself and can be read early. */
#pragma once

#include "core/event.h"
#include "games/squash/rules/tuning.h"

typedef enum { SHOT_DRIVE, SHOT_LOB, SHOT_DROP, SHOT_COUNT } Shot;

typedef struct {
    Vec2 at, velocity;
    float height, climb; /* of its underside */
    float pace;          /* ticks of flight in each tick */
    Shot shot;
    float power;    /* 0..1 */
    bool returning; /* it has met the front wall since it was hit */
    int bounces;    /* on the floor, since then */
} Ball;

/* A set of these is what the ball met in a tick. */
enum { MET_SIDE_WALL = 1, MET_FRONT_WALL = 2, MET_TIN = 4, MET_FLOOR = 8 };

enum { MAX_BOUNCES = 9 };
#define BALL_SIDE_LIMIT (COURT_HALF_WIDTH - BALL_RADIUS)
#define BALL_BACK_LIMIT (COURT_LENGTH + 220) /* out of sight, where a lost ball stops */

/* Sends the ball to the front wall, `slope` units sideways for each one forward. */
void squash_ball_launch(Ball *ball, Shot shot, float power, float slope);

/* One tick of flight. Returns what it met. */
unsigned squash_ball_fly(Ball *ball);

/* Past the back line, or after its second bounce. */
static inline bool ball_is_dead(const Ball *ball) { return ball->at.y > COURT_LENGTH || ball->bounces >= 2; }

static inline bool ball_is_playable(const Ball *ball) {
    return ball->returning && ball->height <= REACH_HEIGHT && !ball_is_dead(ball);
}

/* Units a tick toward the back line. */
static inline float ball_approach(const Ball *ball) { return ball->velocity.y * ball->pace; }

float squash_shot_wall_height(Shot shot);
