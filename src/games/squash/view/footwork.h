/* Where a body stands. In boxed play that is beside its box, on the side nearer the middle of the court, and clear of
 * the rival. */
#pragma once

#include "games/squash/view/acting.h"

#define ARM_AND_RACKET 78.0f /* from the feet to the strings */
#define TURNING_POINT 70.0f  /* how far past the middle the racket goes before the body changes sides */

/* 0..1 as the ball bears down on the player who must hit it. */
float squash_urgency(const GameState *state, int side);

/* Where the feet belong, were there no rival. */
Vec2 squash_footing(const Actor *actor, const Racket *racket);

/* One tick's step and turn. `rival` is NULL for someone playing alone. */
void squash_move_feet(Actor *actor, const Actor *rival, const GameState *state, int side);
