/* What one shot sets off, counted as it happens. A link of its chain is a body that it breaks or throws out of place, a
 * rope that it cuts, a balloon that it pops or a motor that it starts. Play does not depend on any of this. */
#pragma once

#include "games/slingshot/rules/level.h"

typedef struct {
    int links, points;
    int ropes_cut, balloons_popped;
    float commotion;           /* the latest links, fading */
    int first_tick, last_tick; /* of the flight, at which it gained its first link, and its last or its last points */
    int climax_tick;           /* at which it became a big collapse; 0 if it has not */
} Chain;

extern const Field sling_chain_fields[];

/* After each tick of a shot that began from `before`. */
void sling_follow_chain(Chain *chain, const GameLevel *level, const Arena *before, const Arena *last_tick,
                        const Arena *now, int tick);
