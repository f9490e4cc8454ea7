#include "games/squash/rules/stroke.h"

Meeting squash_meeting(Ball ball, Vec2 feet, float reach) {
    Meeting nearest = {.gap = INFINITY};
    for (int tick = 0; tick <= SET_WITHIN_TICKS && !ball_is_dead(&ball); tick++) {
        const float gap = vec_distance(ball.at, feet) - reach;
        if (ball_is_playable(&ball) && gap < nearest.gap) {
            nearest = (Meeting){ball.at, tick, gap};
        }
        squash_ball_fly(&ball);
    }
    nearest.gap = max_float(nearest.gap, 0);
    return nearest;
}

static void slide_to(Racket *racket, Vec2 to) {
    to = squash_racket_confine(to);
    racket->velocity = vec_sub(to, racket->at);
    racket->at = to;
}

/* To an arm and a racket from the ball's path, on the side where there is room. */
static void shuffle(Racket *racket, Meeting meeting, float reach) {
    const float near_side = meeting.at.x + copysignf(SWEET_REACH * reach, racket->at.x - meeting.at.x);
    const float stand = fabsf(near_side) <= RACKET_SIDE_LIMIT ? near_side : 2 * meeting.at.x - near_side;
    const Vec2 next = vec(approach(racket->at.x, stand, SHUFFLE_SPEED), racket->at.y);
    const bool stays_in_reach = vec_distance(next, meeting.at) < reach;
    slide_to(racket, stays_in_reach ? next : racket->at);
}

static void steer_shot(Racket *racket, Footing footing, Intent intent) {
    racket->aim = intent.has_goal ? approach(racket->aim, clamp(intent.goal.x / AIM_SPAN, -1, 1), POINTED_AIM_RATE)
                                  : clamp(racket->aim + intent.heading.x * footing.aim_rate, -1, 1);
}

static void dive(Racket *racket, Meeting meeting) {
    const float spare = 12;
    const float speed = min_float((meeting.gap + spare) / (float)max_int(meeting.ticks, 1), FASTEST_DIVE);
    racket->velocity = vec_scale(vec_unit(vec_sub(meeting.at, racket->at)), speed);
    racket->dive_ticks = DIVE_TICKS;
    racket->charge_ticks = 0;
}

static void fly_or_lie(Racket *racket) {
    const bool has_landed = DIVE_TICKS - racket->dive_ticks >= DIVE_LEAD_TICKS;
    slide_to(racket, vec_add(racket->at, vec_scale(racket->velocity, has_landed ? 0.7f : 1)));
    racket->dive_ticks--;
}

static bool meets_ball(const Racket *racket, Footing footing) {
    if (!racket->wound_up || !footing.ball || vec_distance(footing.ball->at, racket->at) > footing.build.reach) {
        return false;
    }
    /* A diver takes it at full stretch. */
    return ball_is_playable(footing.ball) &&
           (racket->dive_ticks > 0 || squash_meeting(*footing.ball, racket->at, footing.build.reach).ticks == 0);
}

Step squash_take_step(Racket *racket, Footing footing, Intent intent) {
    count_down(&racket->swing_ticks);
    const bool winds_up = intent.swings && footing.ball && !racket->wound_up;
    racket->wound_up = footing.ball && (racket->wound_up || intent.swings);
    racket->shot = intent.swings && footing.ball ? intent.shot : racket->shot;
    const Meeting meeting =
        racket->wound_up ? squash_meeting(*footing.ball, racket->at, footing.build.reach) : (Meeting){.gap = INFINITY};
    const bool can_run_to_it = meeting.gap < 0.4f * footing.build.speed * (float)meeting.ticks;
    Step step = winds_up ? STEP_WINDS_UP : STEP_PLAIN;
    if (racket->dive_ticks > 0) {
        fly_or_lie(racket);
    } else if (meeting.gap == 0) {
        racket->charge_ticks = min_int(racket->charge_ticks + 1, SET_WITHIN_TICKS);
        steer_shot(racket, footing, intent);
        shuffle(racket, meeting, footing.build.reach);
    } else if (meeting.gap <= DIVE_LENGTH && meeting.ticks <= DIVE_LEAD_TICKS && !can_run_to_it) {
        dive(racket, meeting);
        fly_or_lie(racket);
        step = STEP_DIVES;
    } else {
        footing.build.speed *= racket->wound_up ? WOUND_UP_SPEED_SHARE : 1;
        squash_racket_run(racket, footing.build, intent);
        racket->charge_ticks = 0;
        racket->aim = 0;
    }
    return meets_ball(racket, footing) ? STEP_HITS : step;
}

float squash_stroke_power(const Racket *racket, Build build, Shot shot) {
    const float touch = shot == SHOT_DROP || shot == SHOT_BOAST ? build.touch : 0;
    return lerp(HURRIED_POWER, build.power, racket_charge(racket, build)) + touch;
}

static Vec2 in_bodies(Vec2 gap) { return vec(gap.x / BODY_WIDTH, gap.y / BODY_DEPTH); }

void squash_make_way(Racket *other, const Racket *striker) {
    const Vec2 gap = in_bodies(vec_sub(other->at, striker->at));
    if (vec_length(gap) >= 1) {
        return;
    }
    const Vec2 way = vec_length(gap) > 0 ? vec_unit(gap) : vec(striker->at.x > 0 ? -1 : 1, 0);
    other->at = squash_racket_confine(vec_add(striker->at, vec(way.x * BODY_WIDTH, way.y * BODY_DEPTH)));
    /* Against a wall the way out is along it, and in a corner it is round the other side. */
    const Vec2 left = in_bodies(vec_sub(other->at, striker->at));
    if (vec_length(left) < 0.999f) {
        const bool at_side_wall = fabsf(other->at.x) == RACKET_SIDE_LIMIT;
        const float along = sqrtf(1 - (at_side_wall ? left.x * left.x : left.y * left.y));
        const Vec2 shift = at_side_wall ? vec(0, copysignf(along * BODY_DEPTH, left.y))
                                        : vec(copysignf(along * BODY_WIDTH, left.x), 0);
        const Vec2 level = at_side_wall ? vec(other->at.x, striker->at.y) : vec(striker->at.x, other->at.y);
        const Vec2 near_way = vec_add(level, shift);
        other->at = vec_distance(squash_racket_confine(near_way), near_way) == 0 ? near_way : vec_sub(level, shift);
    }
}
