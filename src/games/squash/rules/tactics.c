#include "games/squash/rules/tactics.h"

#define SETTLING_TICKS 5.0f /* to get going and to stop */
#define LATENESS_COST 60.0f /* units of depth that a player gives up to be a tick less late */
#define COMFORTABLE_HEIGHT (REACH_HEIGHT - 25)
#define HOPELESS_GAP 190.0f /* nobody swings at a ball that is further off than this */

Vec2 squash_meeting_place(const Sight *sight, float liked_depth, int foresight) {
    Ball ball = sight->ball;
    Vec2 best = vec(ball.at.x, sight->own.at.y);
    float least_cost = INFINITY;
    float foreseen_x = ball.at.x;
    for (int tick = 0; tick < FULL_FORESIGHT && !ball_is_dead(&ball); tick++) {
        foreseen_x = tick <= foresight ? ball.at.x : foreseen_x;
        if (ball.returning && ball.height < COMFORTABLE_HEIGHT && ball.at.y > RACKET_FRONT_LIMIT) {
            const Vec2 place = vec(foreseen_x, min_float(ball.at.y, RACKET_BACK_LIMIT));
            const float run = max_float(vec_distance(place, sight->own.at) - sight->build.reach / 2, 0);
            const float lateness = run > 0 ? max_float(run / sight->build.speed + SETTLING_TICKS - (float)tick, 0) : 0;
            const float cost = lateness * LATENESS_COST + fabsf(ball.at.y - liked_depth);
            if (cost < least_cost) {
                least_cost = cost;
                best = place;
            }
        }
        squash_ball_fly(&ball);
    }
    return best;
}

Vec2 squash_stand_for(Vec2 meeting, const Sight *sight) {
    const float arm = SWEET_REACH * sight->build.reach;
    return vec(clamp(sight->own.at.x, meeting.x - arm, meeting.x + arm), meeting.y);
}

bool squash_time_to_swing(const Sight *sight, float early_ticks) {
    const Ball *ball = &sight->ball;
    if (!ball_is_playable(ball) || vec_distance(ball->at, sight->own.at) > HOPELESS_GAP) {
        return false;
    }
    const bool about_to_die = ball->bounces == 1 && ball->height + 3 * ball->climb * ball->pace < 0;
    return about_to_die || sight->own.at.y - ball->at.y <= ball_approach(ball) * (early_ticks + 0.5f);
}

Shot squash_awkward_shot(const Sight *sight) {
    if (sight->rival.y < SHORT_LINE - 90) {
        return SHOT_LOB;
    }
    return sight->rival.y > sight->own.at.y + 130 ? SHOT_DROP : SHOT_DRIVE;
}

float squash_waiting_x(const Sight *sight, float elbow_room) {
    const float rival = sight->rival.x;
    if (fabsf(rival) >= elbow_room) {
        return 0;
    }
    /* It keeps to its side only near the middle, or the rival could herd it to a wall. */
    const float side = fabsf(rival) < elbow_room / 4 ? sight->own.at.x - rival : -rival;
    return rival + copysignf(elbow_room, side);
}
