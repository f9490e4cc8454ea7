/* Set pieces, upper routes and stunt spots, as data. Places are in ticks of running from the script's start, so that
 * it keeps its rhythm at every speed, and heights count from the roof that it starts on. */
#pragma once

#include "games/parkour/rules/novelties.h"

typedef enum { PART_END, PART_FIXTURE, PART_GAP, PART_OBSTACLE } PartKind;

typedef struct {
    PartKind kind;
    int from, to;
    /* A gap leads to a roof at `end_height`. An obstacle stands on whatever is highest below `height`. */
    float height, end_height;
    FixtureKind fixture;
    ObstacleKind obstacle;
    bool bare;       /* no coins lie along it */
    bool leap;       /* coins show a leap off its end, or into a gap */
    bool late;       /* left out on the first day */
    bool ends_route; /* reaching it pays for the route */
} Part;

enum { MAX_SCRIPT_PARTS = 14 };

typedef struct {
    Novelty novelty;
    int from, to;   /* its Stretch: where its scenery is, or where a runner on the roofs has missed the route */
    int ticks;      /* by when any runner is back on the roofs */
    int trim_ticks; /* by which its leaps grow, at top speed */
    Part parts[MAX_SCRIPT_PARTS]; /* in order of `from` */
} Script;

extern const Script parkour_scripts[SCRIPT_COUNT];
