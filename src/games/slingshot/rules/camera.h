/* What part of the world is on screen. It belongs to the rules because it decides whether a press takes hold
 * of the sling or of the scenery, and that must come out the same in a replay. */
#pragma once

#include "core/rules.h"
#include "games/slingshot/rules/arena.h"

#define SMALLEST_SCALE 10.0f
#define LARGEST_SCALE 200.0f

typedef struct {
    float x;     /* the world's x at the middle of the screen */
    float lift;  /* world units by which the view is raised from the ground */
    float scale; /* pixels to a world unit */
} Framing;

typedef struct {
    Framing shown;
    Framing chosen; /* by the player */
    float chase;    /* 0..1: how far a bird has drawn the view from the chosen one to the targets */
    bool steered;   /* the player has taken over during this shot */
    bool widened;   /* in a roomy level, this shot's doings have outgrown the close view */
} Camera;

Vec2 sling_to_screen(Framing framing, Vec2 world);
Framing sling_framing_mix(Framing from, Framing to, float t);

/* The framing that shows the sling and every target, and the closer one that shows just the targets. */
Framing sling_frame_level(Vec2 sling, Rect targets);
Framing sling_frame_targets(Framing whole, Rect targets);

/* The same two for a roomy level. Where the closer one looks depends on the shot. */
Framing sling_frame_extent(Vec2 sling, Rect extent);
Framing sling_frame_closer(Framing whole);

/* Moves the scenery by this many pixels. */
void sling_camera_pan(Camera *camera, const GameLevel *level, Vec2 pixels);

/* What is at `anchor_x` on the screen stays there. */
void sling_camera_zoom(Camera *camera, const GameLevel *level, float factor, float anchor_x);

/* Stops following, and pans back if the sling is out of view. */
void sling_camera_show_sling(Camera *camera, const GameLevel *level);

/* One tick. `followed` is NULL when no bird is out. */
void sling_camera_move(Camera *camera, const GameLevel *level, const Flyer *followed);

/* One tick of a shot in a roomy level. The whole stays in view until something is hit. Then the camera closes in on
 * all that has stirred since `before`, and draws back for good if that spreads too far. */
void sling_camera_watch(Camera *camera, const GameLevel *level, const Arena *before, const Arena *now,
                        const Flyer *bird);
