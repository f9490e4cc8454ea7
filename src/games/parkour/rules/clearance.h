/* The generators' check that a hurdle can be cleared. It never steps the game: it lays the fixed arc of a move
 * over a tick-by-tick forecast of the hurdle, and finds the take-off ticks at which the two never meet. */
#pragma once

#include "games/parkour/rules/obstacles.h"

enum { FORECAST_TICKS = 192, MAX_ARC_TICKS = 64, MAX_HURDLE_OBSTACLES = 2 };

typedef enum { MOVE_RUN, MOVE_HOP, MOVE_LEAP, MOVE_SLIDE, MOVE_CLASSIC_JUMP } Move;

/* The height of the feet on each tick of a move. A jump goes on falling past its start. */
typedef struct {
    Move move;
    float heights[MAX_ARC_TICKS];
} Arc;

Arc parkour_arc(Move move);

/* Heights count from the roof that the runner starts on. */
typedef struct {
    Hitbox body; /* of a standing runner */
    int seen;    /* the first tick with the whole hurdle on screen */
    /* Before `begin` the roof is bare and level; from `end` on it is so again, at the height `rise`. Only the
     * ticks between are filled in. */
    int begin, end;
    float rise;
    bool gap;
    int hazard_count;
    Hitbox hazards[FORECAST_TICKS][MAX_HURDLE_OBSTACLES];
} Forecast;

typedef struct {
    int first, last; /* take-off ticks that all get through; none if last < first */
    int free;        /* the tick by which any runner who got through can move again */
} Window;

static inline int window_width(Window window) { return window.last - window.first + 1; }

/* The widest window that opens at or after `earliest` and leaves the player time to react. */
Window parkour_find_window(const Forecast *forecast, const Arc *arc, int earliest);
