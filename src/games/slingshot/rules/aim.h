/* How a pull on the sling becomes a flight. The preview, the hint and the search all work from the same
 * path that the physics then follows. */
#pragma once

#include "base/vec.h"

typedef struct {
    float angle; /* of the launch: radians, anticlockwise from the right */
    float power; /* 0..1 */
} Aim;

/* A shot as a player makes it with the mouse. */
typedef struct {
    int pull_x, pull_y; /* pixels from where the drag began, y down */
    int ability_tick;   /* ticks after the launch; 0 for never */
} Shot;

Aim sling_aim_from_pull(Vec2 pull);
Vec2 sling_pull_from_aim(Aim aim);
Aim sling_shot_aim(Shot shot);

static inline bool sling_same_aim(Aim a, Aim b) { return a.angle == b.angle && a.power == b.power; }

Vec2 sling_launch_velocity(Aim aim);

/* Where a bird is after `ticks` of free flight. */
Vec2 sling_flight_point(Vec2 sling, Aim aim, int ticks);

/* The aim at this power whose flight passes through `target`, by the low or the high arc. False if the target
 * is out of reach. */
bool sling_aim_at(Vec2 sling, Vec2 target, float power, bool high_arc, Aim *aim);
