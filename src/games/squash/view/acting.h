/* Turns the state, tick by tick, into a player's pose. The rules move only a racket; the body follows it,
 * keeps to the side nearer the middle of the court, winds up as the ball comes, and shows how it went. */
#pragma once

#include "games/squash/rules/state.h"
#include "games/squash/view/figure.h"

typedef struct {
    Pose pose;
    float side;       /* the facing that it is turning to */
    float lunge;      /* sideways, from the racket's middle toward the ball */
    float dodge;      /* sideways, out of the rival's way */
    int stroke_ticks; /* left of the follow-through */
} Actor;

Actor squash_actor_enter(const GameState *state, int side);

/* The racket has just met the ball at `at`. */
void squash_actor_strike(Actor *actor, const Player *player, Vec2 at, float height);

void squash_actor_advance(Actor actors[SIDE_COUNT], const GameState *state, Mode mode, int side, float seconds);

/* Glad, glum, or MOOD_CALM while a rally is undecided. */
Mood squash_feeling(const GameState *state, Mode mode, int side);
