/* A player's pose: a handful of numbers that can be blended, kept for the replay, or made up for a menu. Lengths
 * are the body's own units, with x the way that it faces and y up from the floor; angles run from x toward y. */
#pragma once

#include "games/squash/view/cast.h"

typedef struct {
    float angle;
    float stretch; /* 1 is straight */
} Arm;

/* A drawing of the body, as an animator would key it. */
typedef struct {
    Vec2 hip;
    float lean;  /* forward, from upright */
    float twist; /* -1 with the racket's shoulder drawn back, 1 with it thrown forward */
    Vec2 front_foot, back_foot;
    Arm racket_arm;
    float racket;
    Arm free_arm;
} Stance;

typedef enum {
    STANCE_READY,
    STANCE_SPRINT,
    STANCE_JUGGLE,
    STANCE_WIND_UP,
    STANCE_CONTACT,
    STANCE_DRIVE, /* the follow-throughs, in the order of Shot */
    STANCE_LOB,
    STANCE_DROP,
    STANCE_BOAST,
    STANCE_DIVE,
    STANCE_FIST_PUMP,
    STANCE_LEAP,
    STANCE_SLUMP,
    STANCE_COUNT
} StanceName;

typedef struct {
    Stance stance;
    Vec2 feet;     /* on the court */
    Vec2 run;      /* units a tick */
    float stride;  /* radians of the running cycle */
    float running; /* 0..1: how far that cycle takes over the legs */
    float facing;  /* 1 to the right, -1 to the left; between while turning */
    float smear;   /* the angle of the blur behind the racket */
    float hop;
    Vec2 gaze;
    Mood mood;
} Pose;

typedef struct {
    Vec2 root, joint, end;
} Limb;

/* Where a pose puts each joint. */
typedef struct {
    Vec2 hip, neck, head;
    Limb front_leg, back_leg, racket_arm, free_arm;
    Vec2 strings;
} Skeleton;

Stance squash_stance(StanceName name);
Stance squash_stance_blend(Stance from, Stance to, float t);

/* The moment of a hit, with the strings as near to `ball` as the arm allows. */
Stance squash_stance_meeting(Vec2 ball);

/* On the toes, with the racket up. */
Pose squash_pose_at_ease(Who who, Vec2 feet, float facing, float seconds);

Pose squash_pose_blend(const Pose *from, const Pose *to, float t);

Skeleton squash_skeleton(const Pose *pose, float girth);
