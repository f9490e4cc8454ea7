/* What is drawn on the floor to help the player. */
#pragma once

#include "games/squash/rules/state.h"
#include "games/squash/view/cast.h"

/* A ring on the floor round a point of the court. */
void squash_draw_ripple(Canvas *canvas, Vec2 at, float radius, float width, Color color);

void squash_draw_pool(Canvas *canvas, Vec2 at, float radius, Color color);

/* A racket's box with its middle band. `strength` is 0..1; `lit` says that the ball is in it. */
void squash_draw_racket_area(Canvas *canvas, Rect area, const Look *look, float strength, bool lit);
void squash_draw_racket_rim(Canvas *canvas, Rect area, Color color);

/* An arrow along the floor, the way that a ball leaves `from` with this slope. */
void squash_draw_aim(Canvas *canvas, Vec2 from, float slope, float length, Color color);

/* The aids for whoever must hit next: the ball's path, where it will land, and the angle at which it would leave a box.
 */
void squash_draw_guides(Canvas *canvas, const GameState *state, const GameLevel *level);
