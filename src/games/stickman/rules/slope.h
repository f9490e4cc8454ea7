/* Ground that rises or falls within a tile. A slope is solid up to its surface, and the figure's box rests on it by
 * one corner, so he is never inside anything; the view draws him lower, with his feet on it. Running down one he
 * gathers speed, which he keeps while he holds on in that direction: that is a rush. */
#pragma once

#include "games/stickman/rules/figure.h"

/* How far the surface falls, in half tiles, from a tile's left side to its right: from -2 to 2, and 0 if it is no
 * slope. */
int stickman_slope_fall(Kind kind);

/* The y of a slope's surface at `x`, or at its nearer end. */
int stickman_slope_surface(const Piece *slope, int x);

Box stickman_slope_part(const Piece *slope, Box body);

/* What a solid piece puts in the way of a body: all of its box, or as much of a slope as rises in the body's columns.
 */
static inline Box solid_part(const Piece *piece, Box body) {
    return kind_is_slope(piece->kind) ? stickman_slope_part(piece, body) : piece->box;
}

/* Sets his speed along the ground on a slope or in a rush. False if the usual running applies. */
bool stickman_run_on_slope(Figure *figure, int direction);

/* How far he must rise to move `distance` across, up a slope. */
int stickman_slope_climb(const Surroundings *around, Box body, int distance);

/* The fall of the slope that the body rests on, or 0. */
int stickman_slope_under(const Surroundings *around, Box body);

/* The upward speed that a rush up a slope gives him as he leaves it, or 0. */
int stickman_slope_throw(const Figure *figure);

enum { MOST_SLOPE_CORNERS = BLOT_RANGE / TILE + 2 };

typedef struct {
    int count;   /* of corners */
    bool slopes; /* any of the ground does */
} SlopeWalk;

/* Finds the corners of the ground that a walker can cover from `foot` toward one side, in order. */
SlopeWalk stickman_walk_slopes(const GameLevel *level, Point foot, int side, int width,
                               Point corners[MOST_SLOPE_CORNERS]);
