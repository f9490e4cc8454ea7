/* A layer of the backdrop is a row of cells, sliding by at its own pace; what stands in each follows from its number.
 */
#pragma once

#include "games/parkour/rules/state.h"

typedef struct {
    int salt;
    float parallax; /* its speed, as a share of the course's */
    float cell;
    float margin; /* how far a cell's art may reach beyond it */
} Row;

static inline double scroll_of(const Row *row, double metres) { return metres * UNITS_PER_METRE * row->parallax; }
static inline int first_cell(const Row *row, double scroll) { return (int)floor((scroll - row->margin) / row->cell); }
static inline int last_cell(const Row *row, double scroll) {
    return (int)((scroll + SCREEN_WIDTH + row->margin) / row->cell);
}
static inline float dice(const Row *row, int cell, int throw) { return random_at(cell, row->salt * 16 + throw); }

/* In whole units, so that a slow row moves as one, and between its steps needs no repainting. */
static inline float cell_x(const Row *row, int cell, double scroll) {
    return (float)((double)cell * row->cell - floor(scroll)) + roundf((dice(row, cell, 0) - 0.5f) * row->cell * 0.5f);
}

/* How far the runner has come when this place of a layer is in the middle of the screen. */
static inline double metres_of(const Row *row, double place) {
    return (place - SCREEN_WIDTH / 2.0) / row->parallax / UNITS_PER_METRE;
}
