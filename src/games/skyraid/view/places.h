/* The painted places that the stages fly over, and what lives in each. */
#pragma once

#include "base/asset.h"
#include "games/skyraid/rules/kinds.h"
#include "games/skyraid/view/life.h"

enum { STRIPS_IN_A_PLACE = 12, MOST_RESIDENTS = 12, MOST_VISITORS = 3 };

typedef struct {
    const Asset *strips[STRIPS_IN_A_PLACE]; /* from the top down */
    Life residents[MOST_RESIDENTS];
} Place;

/* A place has other visitors each time that it is passed. */
typedef struct {
    const Place *place;
    Life visitors[MOST_VISITORS];
} Leg;

/* Routes go round and round, so any number will do. */
const Leg *raid_leg(RaidStage stage, int number);
