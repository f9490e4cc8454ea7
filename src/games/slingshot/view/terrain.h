/* Fixed walls, sculpted as land: rocks are heaped along the open edges and sink into shadow behind them, turf covers
 * the tops, and an overhang shades the cave under it. */
#pragma once

#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/outcrop.h"

enum { MAX_ROCKS = 1200, MAX_HOLLOWS = 48 };

typedef enum { DEPTH_RIM, DEPTH_INNER } Depth;

typedef struct {
    Vec2 at;
    float radius;
    Depth depth;
} Rock;

typedef struct {
    const Piece *pieces;
    int piece_count;
    const Bedrock *bedrock;
    Outcrop outcrop;
    Rock rocks[MAX_ROCKS];
    int rock_count;
    Edge roofs[MAX_HOLLOWS]; /* each has a hollow from itself down to the ground */
    int roof_count;
} Terrain;

/* terrain.c */
/* The pieces must outlast the terrain. Walls outside `area`, or past the limits, are drawn plain. */
void sling_sculpt(Terrain *terrain, const Piece *pieces, int piece_count, const Bedrock *bedrock, Rect area);
void sling_add_hollow(Terrain *terrain, Edge roof);

static inline bool sling_is_turfed(Edge edge) { return edge.outward.y < -0.5f; }
static inline bool sling_overhangs(Edge edge) { return edge.outward.y > 0.7f; }

/* terrain_drawing.c */
void sling_draw_terrain(const Lens *lens, const Landscape *land, const Terrain *terrain);
