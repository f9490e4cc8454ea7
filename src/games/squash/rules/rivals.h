/* The twelve opponents: what their bodies can do, how well they see, and the habit by which each can be known. */
#pragma once

#include "games/squash/rules/tactics.h"
#include "games/squash/rules/who.h"

typedef struct {
    Shot shot;
    float aim;
} Plan;

/* What a habit may go by. */
typedef struct {
    Vec2 from; /* where the ball will be played */
    Vec2 rival, rival_velocity;
    Plan answered; /* the rival's shot */
    int shots;     /* of their own, in this rally */
    float whim;    /* -1..1 */
} Occasion;

typedef struct {
    Build build;
    float tempo; /* the pace of a serve in their matches, by either player */
    int reaction_ticks;
    int foresight_ticks;
    float liked_depth;
    float widest_aim;
    float cunning; /* share of shots in which they drop the habit for whatever is hardest to reach */
    Court home;
    Plan (*habit)(Occasion occasion);
} Rival;

const Rival *squash_rival(Who who);
