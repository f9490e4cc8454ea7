/* The leaning plates that all of Squash's words stand on, so that they read against any venue. */
#pragma once

#include "media/drawing/lettering.h"

enum { ROUNDED_POINTS = 28 };

/* The outline of a rounded box about the origin, for the caller to lean or to lay on the floor. */
void squash_round_corners(Vec2 half, Vec2 radii, Vec2 outline[ROUNDED_POINTS]);

/* A rounded plate that leans to the right. */
void squash_draw_plate(Canvas *canvas, Rect area, Color color);

/* A word on a plate that fits it, with a dark edge. `style.swell` grows both. */
void squash_draw_tag(Canvas *canvas, Vec2 centre, const char *text, TextStyle style, Color color);

/* A speech bubble whose tail ends at `mouth`. */
void squash_draw_speech(Canvas *canvas, Vec2 mouth, const char *text);
