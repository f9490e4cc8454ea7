/* Ready-made pieces that give every screen and HUD the same look. None of them takes input. The icons in
 * "media/assets.h" are white and 32 units square: tint them. */
#pragma once

#include "media/drawing/lettering.h"
#include "media/drawing/shapes.h"
#include "media/drawing/sprite.h"

/* A raised card with a shadow. */
void draw_panel(Canvas *canvas, Rect area, Color color);

/* The translucent backing of a HUD figure. */
void draw_pill(Canvas *canvas, Rect area);

/* A bar filled from 0 to 1. */
void draw_gauge(Canvas *canvas, Rect area, float filled, Color color);

/* Three stars, `earned` of them gold. */
void draw_stars(Canvas *canvas, Vec2 centre, float star_size, int earned);

/* A key with its label, from `left` rightward; `left.y` is its middle. Returns its width. */
float draw_key_cap(Canvas *canvas, Vec2 left, const char *label, float fade);
float key_cap_width(const char *label);

/* A key and what it does, on a pill: how games teach in place. */
void draw_prompt(Canvas *canvas, Vec2 centre, const char *key_label, const char *text, float fade);
