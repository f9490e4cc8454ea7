/* Fire and smoke: particles that are drawn frame by frame, as scaling one picture would cost far more than copying the
 * next. */
#pragma once

#include "media/effects/effects.h"

/* From back to front. */
typedef enum { REEL_SMOKE, REEL_FIREBALL, REEL_IMPACT, REEL_COUNT } Reel;

/* Each size is a set of pictures to keep, so there are few. */
typedef enum { FLIP_SMALL, FLIP_MEDIUM, FLIP_LARGE } FlipSize;

typedef struct {
    Reel reel;
    FlipSize size;
    Vec2 at, drift;
    Color tint;
    int age; /* it waits unseen while this is negative */
} Flipbook;

void raid_add_flipbook(Effects *effects, Flipbook book);

/* Fireballs, embers and shards of this colour, over about this radius. */
void raid_explode(Effects *effects, Vec2 at, float radius, Color debris);

/* A dark puff that is left behind by something damaged. */
void raid_smoulder(Effects *effects, Vec2 at, FlipSize size);
