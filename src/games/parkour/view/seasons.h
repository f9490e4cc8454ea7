/* One round of the landscapes is a day, and each day falls in the next season, with its own light and weather. */
#pragma once

#include "games/parkour/rules/pace.h"

#define DAY_METRES (LANDSCAPE_METRES * LANDSCAPE_COUNT)

typedef enum { SEASON_SPRING, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

static inline Season season_at(double metres) {
    return (Season)((int64_t)(metres > 0 ? metres / DAY_METRES : 0) % SEASON_COUNT);
}

/* 1 within a landscape, falling to 0 over its first and last stretch. */
static inline float landscape_presence(double metres) {
    const float into = (float)fmod(metres / LANDSCAPE_METRES, 1);
    return fraction(min_float(metres < LANDSCAPE_METRES ? 1 : into, 1 - into), 0, 0.12f);
}
