/* The solver: a best-first search over beats of real input. Moments that are nearly alike count as one, and
 * a tile that has been tried often loses priority, so a misleading estimate only delays it. It works in slices
 * of counted work, and its answer depends on nothing but what it was asked. */
#pragma once

#include "games/stickman/rules/play.h"

typedef struct {
    int gem;     /* to take on the way, or ROUTE_TO_DOOR */
    int caution; /* see Setup */
    bool shuns_wall_jumps;
    bool patient;  /* tries for a quick route before settling for any */
    int variation; /* each number but 0 weighs things in a way of its own */
} SearchDef;

typedef struct Search Search;

typedef enum { SEARCH_WORKING, SEARCH_FOUND, SEARCH_GAVE_UP } SearchStatus;

Search *stickman_search_open(const GameLevel *level, const Moment *from, bool invincible, SearchDef def);

/* Tries the beats that follow up to `moments` moments. On SEARCH_FOUND, `route` is the caller's to free. */
SearchStatus stickman_search_work(Search *search, int moments, Route *route);

void stickman_search_close(Search *search);
