/* The routes of the stages. A place is one picture in art/land/, whose marks say what lives there. */
#pragma once

#include "games/skyraid/rules/kinds.h"
#include "platform/svg/marks.h"

enum { LEGS_IN_A_ROUTE = 12 };

typedef struct {
    const Asset *place;
    const char *visitors; /* a group of marks in it, so that it is not the same each time that it is passed */
} Leg;

/* Routes go round and round, so any number will do. */
const Leg *raid_leg(RaidStage stage, int number);

/* The place's residents and this leg's visitors; the kind of each mark is a LifeKind. */
bool raid_read_life(const Leg *leg, ArtMarks *life, Error *error);
