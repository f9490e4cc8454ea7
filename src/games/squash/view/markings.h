/* What is drawn on the floor and the wall to help the player, and the ball itself. */
#pragma once

#include "games/squash/rules/state.h"
#include "games/squash/view/cast.h"

/* A racket's rectangle with its middle line. `strength` is 0..1; `lit` says that the ball is in it. */
void squash_draw_racket_area(Canvas *canvas, Rect area, const Look *look, float strength, bool lit);

/* An arrow along the floor, the way that a ball leaves `from` with this slope. */
void squash_draw_aim(Canvas *canvas, Vec2 from, float slope, float length, Color color);

/* The aids for whoever must hit next: the ball's path, where it will land, and the angle it would leave by. */
void squash_draw_guides(Canvas *canvas, const GameState *state, Mode mode);

/* `grown` is 0..1 as it appears. */
void squash_draw_target(Canvas *canvas, Target target, float grown, float seconds);
Vec2 squash_target_centre(Target target);

void squash_draw_ball_shadow(Canvas *canvas, Vec2 at, float height);
void squash_draw_ball(Canvas *canvas, Vec2 at, float height);

/* The middle of the ball, on the screen. */
Vec2 squash_ball_on_screen(Vec2 at, float height);
