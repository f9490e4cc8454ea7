/* Reading the ball: what opponents and the bot share. All of it works from a Sight, which holds only what
 * anyone watching the court can see. */
#pragma once

#include "games/squash/rules/racket.h"

typedef struct {
    Ball ball;
    Racket own;
    Vec2 rival;
    Build build;
    Vec2 rival_velocity;
} Sight;

enum { FULL_FORESIGHT = 400 };

/* The best place to meet the ball: one that can be reached in time, near the depth that the player likes.
 * The ball's sideways travel is foreseen for `foresight` ticks only. */
Vec2 squash_meeting_place(const Sight *sight, float liked_depth, int foresight);

/* Where to stand so as to have the ball at arm's length. */
Vec2 squash_stand_for(Vec2 meeting, const Sight *sight);

/* Where to hold a box so that the ball leaves `meeting` by this offset, -1..1. */
static inline Vec2 stance_for(Vec2 meeting, float offset, Build build) {
    return vec(meeting.x - offset * build.reach, meeting.y);
}

/* Whether to swing now, meaning to be `early_ticks` ahead of the ideal moment. */
bool squash_time_to_swing(const Sight *sight, float early_ticks);

/* The shot that makes the rival run furthest. */
Shot squash_awkward_shot(const Sight *sight);

/* Where across the court to wait: the middle, or `elbow_room` to one side if the rival is there. */
float squash_waiting_x(const Sight *sight, float elbow_room);
