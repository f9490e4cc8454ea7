/* The solver's sense of direction: for each tile, and each combination of keys, switch and wanted gem, an
 * estimate of the ticks left to the door. It floods backward from the door, and charges extra for rising
 * through air that no jump, wall, spring or wind can reach. */
#pragma once

#include "games/stickman/rules/heap.h"
#include "games/stickman/rules/state.h"

typedef struct {
    const GameLevel *level;
    int gem; /* to take on the way, or ROUTE_TO_DOOR */
    bool gem_precedes_fight;
    bool has_move[MOVE_COUNT];
    int cell_count;
    uint16_t *traits;    /* of each cell */
    unsigned present;    /* which of the layer bits this level has */
    uint16_t *costs[16]; /* of each cell, for each layer that can occur; 0 until reached */
    int rows_surveyed;
    Heap frontier;
} Guide;

Guide stickman_guide_open(const GameLevel *level, int gem);

/* Does about `work` cells' worth; true once it is ready. */
bool stickman_guide_prepare(Guide *guide, int work);

typedef struct {
    int ticks; /* negative if no opening leads from here to the door */
    int place; /* a number for this tile and layer */
} Estimate;

Estimate stickman_guide_estimate(const Guide *guide, const Moment *moment);
void stickman_guide_close(Guide *guide);
