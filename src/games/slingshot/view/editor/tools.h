/* What the palette offers, in three drawers. The first holds all that Science Birds has, and nothing else. */
#pragma once

#include "games/slingshot/view/editor/plan.h"
#include "media/drawing/canvas.h"

typedef enum { DRAWER_CLASSIC, DRAWER_MACHINES, DRAWER_WORLDS, DRAWER_COUNT } Drawer;

typedef struct {
    Drawer drawer;
    const char *name, *advice; /* marked with N_; a plain piece needs no advice */
    Shape shape;
    bool starts_group;
    const Asset *icon; /* of an addition, which has no shape */
    Added addition;    /* as it is first placed, about the origin */
} Tool;

enum { TOOL_COUNT = SHAPE_COUNT + ADDED_KIND_COUNT };

extern const Tool sling_tools[TOOL_COUNT];

/* The one that makes such a thing. */
const Tool *sling_tool_for(const Thing *thing);

void sling_draw_tool(Canvas *canvas, const Tool *tool, Material material, Vec2 centre);
