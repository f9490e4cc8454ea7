/* Shows a small level whole. In a larger one it follows the figure, looking ahead of where he runs and below
 * where he falls, and does not bob with every jump. */
#pragma once

#include "games/stickman/rules/state.h"

typedef struct {
    Vec2 centre, previous_centre;
    Vec2 look_ahead;
    float ground_y; /* the height that it holds while he is in the air */
} Camera;

float stickman_zoom(const GameLevel *level);
Camera stickman_camera_on(const GameLevel *level, const Figure *figure);
void stickman_follow(Camera *camera, const GameLevel *level, const Figure *figure);

/* The place in the level that is at the screen's top left corner. */
Vec2 stickman_camera_origin(const Camera *camera, const GameLevel *level, float alpha);
