/* How fast a run goes and what country it passes through, both set by distance alone. */
#pragma once

#include "games/parkour/rules/state.h"

typedef enum {
    LANDSCAPE_PARK,
    LANDSCAPE_OLD_TOWN,
    LANDSCAPE_HARBOUR,
    LANDSCAPE_DOWNTOWN,
    LANDSCAPE_PEAKS,
    LANDSCAPE_COUNT,
} Landscape;

static inline Landscape landscape_at(double metres) {
    return (Landscape)((int64_t)(metres > 0 ? metres / LANDSCAPE_METRES : 0) % LANDSCAPE_COUNT);
}

static inline double classic_gradient(double metres) {
    const double gradient = metres / METRES_PER_GRADIENT;
    return gradient < MAX_GRADIENT ? gradient : MAX_GRADIENT;
}

/* 0 at the start of a rooftops course, and 1 from top speed on. */
static inline float rooftops_difficulty(double x) {
    return fraction((float)(x / UNITS_PER_METRE), 0, TOP_SPEED_METRES);
}

static inline float rooftops_speed(double x) { return lerp(START_SPEED, TOP_SPEED, rooftops_difficulty(x)); }

static inline float runner_speed(const Runner *runner, Mode mode) {
    if (mode == MODE_CLASSIC) {
        return CLASSIC_BASE_SPEED + (float)classic_gradient(runner->metres);
    }
    return rooftops_speed(runner->x) * (1 - STUMBLE_SLOWDOWN / STUMBLE_TICKS * (float)runner->stumble_ticks);
}

/* One tick's way along the course. */
static inline void runner_advance(Runner *runner, Mode mode) {
    runner->ticks++;
    runner->x += runner_speed(runner, mode);
    if (mode == MODE_CLASSIC) {
        runner->metres += CLASSIC_BASE_METRES + CLASSIC_METRES_PER_GRADIENT * classic_gradient(runner->metres);
    } else {
        runner->metres = runner->x / UNITS_PER_METRE;
    }
}
