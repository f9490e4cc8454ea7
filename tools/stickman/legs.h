/* Finds one leg of a route: from a moment to the next flag, or the door. */
#pragma once

#include "games/stickman/rules/guide.h"
#include "games/stickman/rules/search.h"

typedef struct {
    const GameLevel *level;
    SearchDef def;
    const Guide *guide; /* ready, and to the same gem as `def` */
    const char *known;  /* words of earlier legs, which are tried before a search */
} LegWanted;

typedef struct {
    bool found; /* if not, the route leads as near as the search came */
    Route route;
    Moment from, to;
} Leg;

Leg find_leg(const LegWanted *wanted, const Moment *from);
