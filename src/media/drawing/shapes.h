/* Smooth-edged shapes, for what changes form from frame to frame: limbs, trails, beams, gauges, skies.
 * Things that keep their form are SVG art (sprite.h). */
#pragma once

#include "media/drawing/canvas.h"

enum { MAX_SHAPE_POINTS = 128 };

/* Edges snap to whole pixels, so neighbours meet without a seam. */
void draw_rect(Canvas *canvas, Rect area, Color color);
void draw_gradient(Canvas *canvas, Rect area, Color top, Color bottom);

void draw_rounded_rect(Canvas *canvas, Rect area, float radius, Color color);

/* A border that lies inside `area`. */
void draw_rounded_frame(Canvas *canvas, Rect area, float radius, float width, Color color);

void draw_circle(Canvas *canvas, Vec2 centre, float radius, Color color);
void draw_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, Color color);
void draw_ring(Canvas *canvas, Vec2 centre, float radius, float width, Color color);
void draw_arc(Canvas *canvas, Vec2 centre, float radius, float width, float from_angle, float to_angle, Color color);

/* With round ends. */
void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);
void draw_tapered_line(Canvas *canvas, Vec2 from, Vec2 to, float from_width, float to_width, Color color);

/* A band along a smooth path, such as a scarf or a trail. */
void draw_ribbon(Canvas *canvas, const Vec2 *path, int count, float from_width, float to_width, Color color);

/* The outline must be convex. */
void draw_polygon(Canvas *canvas, const Vec2 *outline, int count, Color color);

/* Fills from a skyline, given left to right, down to `bottom`. */
void draw_hill(Canvas *canvas, const Vec2 *skyline, int count, float bottom, Color color);

/* Light that fades from the centre to nothing at `radius`. With a dark colour and `flatten` below 1, it
 * is a soft contact shadow. */
void draw_glow(Canvas *canvas, Vec2 centre, float radius, float flatten, Color color);
