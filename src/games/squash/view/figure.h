/* Draws a player in a pose, with their shadow. */
#pragma once

#include "games/squash/view/pose.h"
#include "games/squash/view/venue.h"

/* Where the pose says, in perspective and in the venue's light. `size` is 1 in play; like a sprite's, it must not
 * be animated. */
void squash_draw_figure(Canvas *canvas, const Venue *venue, Who who, const Pose *pose, float size);

/* Court units to one of the body's. */
float squash_figure_scale(Who who);

/* Just above the head, on the screen. */
Vec2 squash_figure_crown(Who who, const Pose *pose, float size);
