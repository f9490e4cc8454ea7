/* How a player gets to the ball and plays it. A press winds up a shot, which slows the run. Once the ball's path leads
 * within reach the player is set: the feet see to themselves, the shot charges, and steering aims it. It is played as
 * the ball comes by. A ball that passes just out of reach is dived for. */
#pragma once

#include "games/squash/rules/racket.h"

/* Where the ball will come nearest to a player who stays put. */
typedef struct {
    Vec2 at;
    int ticks;
    float gap; /* by which that is out of reach; infinite if it cannot be played at all */
} Meeting;

Meeting squash_meeting(Ball ball, Vec2 feet, float reach);

typedef struct {
    Build build;
    const Ball *ball; /* NULL unless it is this player's to hit */
    float aim_rate;   /* by keys */
} Footing;

typedef enum { STEP_PLAIN, STEP_WINDS_UP, STEP_DIVES, STEP_HITS } Step;

/* One tick. After STEP_HITS the racket still holds the stroke. */
Step squash_take_step(Racket *racket, Footing footing, Intent intent);

static inline bool racket_is_set(const Racket *racket) { return racket->charge_ticks > 0; }

/* 0..1. */
static inline float racket_charge(const Racket *racket, Build build) {
    return fraction((float)racket->charge_ticks, 0, (float)build.charge_ticks);
}

/* May be over 1. */
float squash_stroke_power(const Racket *racket, Build build, Shot shot);

/* The one who must hit has the right of way, so the other is moved aside. */
void squash_make_way(Racket *other, const Racket *striker);
