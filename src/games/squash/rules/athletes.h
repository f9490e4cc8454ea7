/* Who and what a person can play with. Each cup that is won opens the next of both. */
#pragma once

#include "games/squash/rules/racket.h"
#include "games/squash/rules/who.h"

typedef enum { ATHLETE_ROOKIE, ATHLETE_PIP, ATHLETE_BRUNO, ATHLETE_SUKI, ATHLETE_ZARA, ATHLETE_COUNT } Athlete;
typedef enum { GEAR_CLUB, GEAR_HERON, GEAR_CANNON, GEAR_FEATHER, GEAR_COMET, GEAR_COUNT } Gear;

Who squash_who_is(Athlete athlete);
Build squash_build_with(Athlete athlete, Gear gear);
