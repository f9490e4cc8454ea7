/* What a level's machines are held together with. A file gives a joint only places, and it takes hold of whatever lies
 * there, so no object needs a name and any can be deleted. */
#pragma once

#include "games/slingshot/rules/layout.h"

enum { NO_BODY = -1 };

/* A place that moves with a body. */
typedef struct {
    int body;     /* in an arena; NO_BODY if the place is fixed */
    Vec2 offset;  /* from that body's centre, in its own frame; the place itself if it is fixed */
    bool on_wall; /* a fixed place that is not has a trestle drawn under it */
} Hold;

/* A joint, and what it has taken hold of. */
typedef struct {
    JointKind kind;
    const Joint *joint;
    Hold ends[2]; /* a balloon's first is where the balloon starts; a pin's are one place on two bodies */
    Hold button;  /* the bull's-eye of a motor that has one */
    float length; /* of a rope, chain or string */
} Fitting;

/* Hinges, bolts and motors go through one place; the others run between two. */
static inline bool sling_joint_is_pin(JointKind kind) { return kind >= JOINT_HINGE; }

static inline Vec2 sling_joint_place(const Joint *joint) { return vec((float)joint->x, (float)joint->y); }
static inline Vec2 sling_joint_far_end(const Joint *joint) { return vec((float)joint->to_x, (float)joint->to_y); }
static inline bool sling_motor_has_button(const Joint *motor) { return !isnan(motor->to_x); }

Fitting sling_fit_joint(const Layout *layout, JointKind kind, int index);

/* Not if both its ends are fixed, or on one body. But a balloon may be tied to a fixed place. */
static inline bool sling_fitting_works(const Fitting *fitting) {
    return fitting->kind == JOINT_BALLOON || fitting->ends[0].body != fitting->ends[1].body;
}

/* Around the joint as it is placed; y is its bottom. */
Rect sling_fitting_box(const Fitting *fitting);

int sling_motor_ticks(const Joint *motor);

float sling_balloon_radius(const Joint *balloon);

/* The middle of a rope of this length, which sags when it is slack. */
Vec2 sling_rope_middle(Vec2 from, Vec2 to, float length);
