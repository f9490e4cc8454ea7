#include "games/squash/rules/racket.h"

/* The share of the way to a goal that is covered in a tick: low enough to stop without overshooting. */
#define ARRIVAL_RATE 0.34f

static Vec2 limited(Vec2 v, float most) {
    const float length = vec_length(v);
    return length > most ? vec_scale(v, most / length) : v;
}

Vec2 squash_racket_confine(Vec2 at) {
    return vec(clamp(at.x, -RACKET_SIDE_LIMIT, RACKET_SIDE_LIMIT), clamp(at.y, RACKET_FRONT_LIMIT, RACKET_BACK_LIMIT));
}

void squash_racket_run(Racket *racket, Build build, Intent intent) {
    const float speed = build.speed * (racket_is_recovering(racket) ? RECOVERY_SPEED_SHARE : 1);
    const Vec2 wanted = intent.has_goal
                            ? vec_scale(vec_sub(squash_racket_confine(intent.goal), racket->at), ARRIVAL_RATE)
                            : vec_scale(intent.heading, speed);
    const Vec2 push =
        limited(vec_sub(limited(wanted, speed), racket->velocity), RUN_ACCELERATION * (build.slides ? SLICK_GRIP : 1));
    const Vec2 next = squash_racket_confine(vec_add(racket->at, vec_add(racket->velocity, push)));
    racket->velocity = limited(vec_sub(next, racket->at), CLASSIC_COMPUTER_SPEED);
    racket->at = next;
}

void squash_racket_swing(Racket *racket, Shot shot) {
    racket->swing_ticks = SWING_TICKS + RECOVERY_TICKS;
    racket->shot = shot;
    racket->connected = false;
}

float squash_racket_power(const Racket *racket, const Ball *ball) {
    const float sweet = clamp(SWEET_TICKS * ball_approach(ball), SWEET_DEPTH, RACKET_HALF_DEPTH / 2);
    return fraction(fabsf(ball->at.y - racket->at.y), RACKET_HALF_DEPTH, sweet);
}
