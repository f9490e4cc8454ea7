/* Where a group that is being carried comes to lie. With snapping it lines up with the sides and middles of other
 * pieces, or else with a fine grid; then bodies come down on whatever is under them, as they would in play. */
#pragma once

#include "games/slingshot/view/editor/geometry.h"

#define SNAP_GRID 0.05f /* world units */

typedef struct {
    bool lined_up;
    float line_x;
} Guide;

/* The selected pieces are taken to be the group itself, so they are never in its way. `reach` is how far the
 * group may be pulled into line. */
Guide sling_snap_group(Group *group, const Plan *plan, float reach);

/* Only the coming down. A group with a platform in it stays where it is. */
void sling_land_group(Group *group, const Plan *plan);

/* What is left of snapping when it is off. */
void sling_lift_out_of_ground(Group *group);

static inline float snap_to_grid(float value) { return roundf(value / SNAP_GRID) * SNAP_GRID; }
