/* The designed stretches that a rooftops course is strung from. Lengths along the course are given in ticks of
 * running, so a pattern keeps its rhythm at every speed. */
#pragma once

#include "games/parkour/rules/clearance.h"

/* What one move gets the runner past. */
typedef struct {
    Move move;
    int gap_ticks;
    float rise; /* of the roof after it */
    struct {
        ObstacleKind kind;
        float offset; /* units from the hurdle's start */
    } obstacles[MAX_HURDLE_OBSTACLES];
} Hurdle;

typedef struct {
    const Hurdle *hurdle;
    int after_ticks; /* from the start of the hurdle before; more, if that would not be fair */
    bool coins;      /* along the best line through it */
} Piece;

enum { PATTERN_COUNT = 51, WARM_UP_COUNT = 4, MAX_PATTERN_PIECES = 6 };

typedef struct {
    const char *name;
    int from_metres, until_metres; /* 0 is for ever */
    Piece pieces[MAX_PATTERN_PIECES];
} Pattern;

extern const Pattern parkour_patterns[PATTERN_COUNT];
