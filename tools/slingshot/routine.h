/* The cheapest way to play: one shot, made again with every bird on every level. */
#pragma once

#include "games/slingshot/rules/level.h"

typedef struct {
    int degrees, percent;
    int ability_tick; /* 0 for never */
} Routine;

bool sling_routine_wins(const GameLevel *level, Routine routine);
