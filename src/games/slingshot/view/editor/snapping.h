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

/* The same for a point of an addition: to the grid, or for a joint's to the middle of a piece that is near. */
Vec2 sling_snap_place(AddedKind kind, Vec2 place, const Layout *layout, float reach);

/* Only the coming down. Platforms, parts of machines and what joints hold stay in the air. Near a moon, a lone body
 * stands on that, or floats. */
void sling_land_group(Group *group, const Plan *plan);

/* What is left of snapping when it is off. */
void sling_lift_out_of_ground(Group *group);

static inline float snap_to_grid(float value) { return roundf(value / SNAP_GRID) * SNAP_GRID; }
