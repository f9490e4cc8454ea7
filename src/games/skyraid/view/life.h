/* What moves on the ground: surf, boats, birds, smoke, rotors and lights. None of it is stored. */
#pragma once

#include "media/drawing/canvas.h"

#define PLACE_HEIGHT 960.0f
#define LIFE_OVERHANG 300.0f /* nothing shows farther than this above or below its place */

typedef enum {
    LIFE_NONE,
    /* These come and go, anywhere in the area. */
    LIFE_WHITECAPS,
    LIFE_STARS,
    /* These run again and again from the area's corner, by its width and height, which may be negative. */
    LIFE_SURF,
    LIFE_STEAM,
    LIFE_TRAFFIC,
    LIFE_METEOR,
    /* These make that journey once, in file, while their place goes by. With no journey, they work where they stand. */
    LIFE_DOLPHINS,
    LIFE_GULLS,
    LIFE_LAUNCH,
    LIFE_LINER,
    LIFE_TRAIN,
    LIFE_CARAVAN,
    LIFE_TURBINE,
    LIFE_FLARE,
    /* These shine from the area's corner, as far as its width and height. */
    LIFE_BEACON,
    LIFE_SEARCHLIGHT,
    LIFE_COUNT
} LifeKind;

typedef struct {
    LifeKind kind;
    Rect area; /* from the top left of its place */
    int count; /* 0 is 1 */
} Life;

/* `corner` is its place's top left, and `clock` counts ticks from when the place's foot was at the foot of the field.
 */
void raid_draw_life(Canvas *canvas, const Life *life, Vec2 corner, float clock);
