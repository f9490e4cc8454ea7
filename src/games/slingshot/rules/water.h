/* Pools of water, and the waves that a splash sends across one. */
#pragma once

#include "base/vec.h"

enum { MAX_POOLS = 8, MAX_WAVES = 6 };

/* As its file has it. Nothing holds the water in: a level puts walls where they look right. */
typedef struct {
    double left, right, top, bottom;
} Pool;

/* A pair of crests that run apart from where something fell in. */
typedef struct {
    int pool;
    float x, height; /* as it began */
    int ticks;
} Wave;

typedef struct {
    Wave waves[MAX_WAVES];
    int wave_count;
} Swell;

/* How far the waves have raised a pool's surface at `x`. */
float sling_swell_at(const Swell *swell, int pool, float x);

/* When there is no room, the oldest gives way, unless it is the higher. */
void sling_raise_wave(Swell *swell, Wave wave);

/* One tick. */
void sling_spread_waves(Swell *swell);
