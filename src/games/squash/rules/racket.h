/* A player's place and racket, and the one way to move them. People, opponents and the bot all act through an Intent,
 * so none can do what another cannot. */
#pragma once

#include "games/squash/rules/ball.h"

typedef struct {
    Vec2 heading; /* -1..1 on each axis, unless there is a goal */
    bool has_goal;
    Vec2 goal;
    bool swings;
    Shot shot;
} Intent;

typedef struct {
    Vec2 at, velocity; /* of the feet, or of the middle of the box */
    int swing_ticks;   /* left of the swing and the recovery after it */
    Shot shot;
    bool connected;   /* the last swing met the ball */
    bool wound_up;    /* a shot is chosen, and is played when the ball comes */
    int charge_ticks; /* for which the player has stood set */
    float aim;
    int dive_ticks; /* left of a dive and of getting up */
} Racket;

/* What a body can do. */
typedef struct {
    float speed;
    float reach;      /* from the feet, or half the box's width */
    float power;      /* of a fully charged shot; what is over 1 adds to the ball's pace */
    int charge_ticks; /* that it takes */
    float touch;      /* added to the power of a drop or a boast */
    int spirit;       /* gained by each shot of a good rally */
    bool slides;      /* on a wet floor */
} Build;

static inline Intent intent_to_reach(Vec2 goal) { return (Intent){.has_goal = true, .goal = goal}; }

static inline Rect racket_area(const Racket *racket, Build build) {
    return rect_around(racket->at, 2 * build.reach, 2 * RACKET_HALF_DEPTH);
}

static inline bool racket_is_live(const Racket *racket) { return racket->swing_ticks > RECOVERY_TICKS; }

/* After a swing that met nothing. */
static inline bool racket_is_recovering(const Racket *racket) {
    return racket->swing_ticks > 0 && !racket_is_live(racket) && !racket->connected;
}

/* Where the ball is across the racket: -1 at its left edge, 1 at its right. */
static inline float racket_offset(const Racket *racket, Build build, Vec2 ball) {
    return clamp((ball.x - racket->at.x) / build.reach, -1, 1);
}

/* Holds a place within where rackets may go. */
Vec2 squash_racket_confine(Vec2 at);

void squash_racket_run(Racket *racket, Build build, Intent intent);

void squash_racket_swing(Racket *racket, Shot shot);

/* 1 with the ball on the racket's middle line, falling to 0 at its front and back edges. */
float squash_racket_power(const Racket *racket, const Ball *ball);
