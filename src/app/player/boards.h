/* The half of rankings.h that decides who stands where. */
#pragma once

#include "app/player/rankings.h"

/* Ranks the rows, and drops those that are neither on a board nor recent. */
void boards_arrange(Rankings *rankings, const Rules *rules);
