/* The units that Slingshot is drawn in: those of its art, 100 to a world unit, with y down from the ground. */
#pragma once

#include "games/slingshot/rules/state.h"
#include "media/canvas.h"

#define ART_UNITS 100.0f

enum {
    LAYER_PLANTS = LAYER_NEAR,
    LAYER_WALLS = LAYER_GROUND,
    LAYER_TRAIL = LAYER_GROUND + 10,
    LAYER_SLING_POST = LAYER_GROUND + 20,
    LAYER_BIRDS = LAYER_ACTORS + 10,
    LAYER_DEBRIS = LAYER_ACTORS + 20,
    LAYER_SOIL = LAYER_ACTORS + 30, /* in front, so that debris sinks into it */
};

static inline Vec2 stage_point(Vec2 world) { return vec(world.x * ART_UNITS, (GROUND_Y - world.y) * ART_UNITS); }

/* From world units a second to stage units a tick. */
static inline Vec2 stage_velocity(Vec2 world) {
    return vec_scale(vec(world.x, -world.y), ART_UNITS / TICKS_PER_SECOND);
}

/* The stage point at the top left of the screen. */
static inline Vec2 stage_origin(Framing framing) {
    return vec_scale(sling_to_screen(framing, vec(0, GROUND_Y)), -ART_UNITS / framing.scale);
}

static inline void stage_camera(Canvas *canvas, Framing framing) {
    canvas_camera(canvas, stage_origin(framing), framing.scale / ART_UNITS);
}
