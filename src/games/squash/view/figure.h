/* A jointed player. A Pose is a handful of numbers that can be blended, stored for the replay, or made up
 * for a menu; the limbs are worked out from it at each drawing. */
#pragma once

#include "games/squash/view/cast.h"

typedef struct {
    Vec2 feet;    /* on the court */
    Vec2 run;     /* units a tick */
    float stride; /* radians of the running cycle */
    float facing; /* 1 with the racket to the right, -1 to the left; between while turning */
    float sweep;  /* the racket's angle round the body: 0 out to the side, positive toward the front wall */
    float smear;  /* how far behind `sweep` its blur trails */
    float lift;   /* the racket's angle above the level */
    float crouch, lean, hop;
    float cheer; /* 0..1: the free arm is raised */
    Vec2 gaze;
    Mood mood;
} Pose;

/* Standing with the racket ready, and breathing. */
Pose squash_pose_at_ease(Who who, Vec2 feet, float facing, float seconds);

Pose squash_pose_blend(const Pose *from, const Pose *to, float t);

/* With the feet at a point of the screen. `size` is a sprite's: it must not be animated, but `scale` may. */
void squash_draw_figure(Canvas *canvas, Who who, const Pose *pose, Vec2 ground, float size, float scale);

/* Where the pose says, in perspective. */
void squash_draw_on_court(Canvas *canvas, Who who, const Pose *pose);

void squash_draw_figure_shadow(Canvas *canvas, const Pose *pose);

/* Just above the head, on the screen. */
Vec2 squash_figure_crown(Who who, const Pose *pose);
