/* The ladder as version 2 of the rules had it, for the runs that began then; rivals.h has today's. An opponent glances
 * at the ball once in each reaction time, and puts its box where the ball then seems to be going. */
#pragma once

#include "base/random.h"
#include "games/squash/rules/tactics.h"
#include "games/squash/rules/who.h"

typedef struct {
    Build build;
    float tempo; /* the pace of a serve on their court, by either player */
    int reaction_ticks;
    int foresight_ticks;
    float timing_ticks; /* a swing is up to this early or late */
    float liked_depth;
    float widest_aim; /* as an offset on the racket */
    float lob_share, drop_share;
    float cunning; /* share of shots that are chosen by where the rival stands */
} Style;

typedef struct {
    Random whims;
    int ticks_to_glance;
    Vec2 goal;
    float aim, early_ticks;
} Mind;

const Style *squash_style(Who who);

/* The rival has hit the ball. */
void squash_mind_alert(Mind *mind, const Style *style, const Sight *sight);

/* On the opponent's own turn. */
Intent squash_mind_chase(Mind *mind, const Style *style, const Sight *sight);

/* On the rival's turn, and between rallies. */
Intent squash_mind_wait(Mind *mind, const Style *style, const Sight *sight);
