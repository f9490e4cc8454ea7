/* Turns the state, tick by tick, into a player's pose. The body goes where the rules say (see
 * footwork.h), winds up as the ball comes, dives for one that is getting away, and shows how it went. */
#pragma once

#include "games/squash/rules/state.h"
#include "games/squash/view/pose.h"

enum { DIVE_AIRBORNE_TICKS = 14 };

typedef struct {
    Pose pose;
    bool boxed;       /* the rules move a box, and not the body */
    float side;       /* 1 with the racket's box to the right of the body, -1 with it to the left */
    float lunge;      /* sideways, from the box's middle toward the ball */
    Vec2 dodge;       /* out of the rival's way */
    int stroke_ticks; /* left of the follow-through */
    int dive_ticks;   /* left of a dive */
} Actor;

Actor squash_actor_enter(const GameState *state, int side, bool boxed);

void squash_actor_swing(Actor *actor);

/* The racket has just met the ball at `at`. */
void squash_actor_strike(Actor *actor, const Player *player, Vec2 at, float height);

/* Throws the body toward a ball that is out of reach, if it can be seen to fall short. */
void squash_actor_dive(Actor *actor, const Player *player, Vec2 ball);

void squash_actor_advance(Actor actors[SIDE_COUNT], const GameState *state, Mode mode, int side, float seconds);

/* Glad, glum, or MOOD_CALM while a rally is undecided. */
Mood squash_feeling(const GameState *state, Mode mode, int side);
