/* The shape that fixed walls make together. Walls that touch or overlap are one piece of land, which has edges only
 * where it lies open to the air. All is in art units. */
#pragma once

#include "games/slingshot/view/lens.h"

/* Finding the edges compares each wall with every other. */
enum { MAX_SLABS = 400, MAX_EDGES = 600 };

/* One wall. */
typedef struct {
    Vec2 corners[4]; /* clockwise */
    Rect box;
    Vec2 half, along; /* half its size, and its x axis */
} Slab;

/* The land is on its right, going from `from` to `to`. */
typedef struct {
    Vec2 from, to;
    Vec2 outward;
} Edge;

typedef struct {
    Slab slabs[MAX_SLABS];
    int slab_count;
    Edge edges[MAX_EDGES];
    int edge_count;
} Outcrop;

Slab sling_slab_of(const Piece *wall);

/* Of the walls among these pieces, as far as they lie within `area` and above the ground. What is past the limits is
 * left out. */
void sling_trace_outcrop(Outcrop *outcrop, const Piece *pieces, int piece_count, Rect area);

/* The ground counts too. */
bool sling_outcrop_covers(const Outcrop *outcrop, Vec2 point);
