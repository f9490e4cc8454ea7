/* What moves on the ground: surf, boats, birds, smoke, rotors and lights. None of it is stored. */
#pragma once

#include "games/skyraid/rules/plan.h"
#include "media/drawing/canvas.h"
#include "platform/svg/marks.h"

#define LIFE_OVERHANG 300.0f /* nothing shows farther than this above or below its place */

typedef enum {
    /* These come and go, anywhere in the box that has their mark as its diagonal. */
    LIFE_WHITECAPS,
    LIFE_STARS,
    /* These run again and again along their mark. */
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
    LIFE_COG,
    LIFE_FLARE,
    /* These shine from the start of their mark to its end. */
    LIFE_BEACON,
    LIFE_SEARCHLIGHT,
    LIFE_COUNT
} LifeKind;

/* The classes of their marks in a place's picture, ending with NULL. */
extern const char *const raid_life_names[LIFE_COUNT + 1];

/* `corner` is its place's top left, and `passed` is how far the place's foot is below the field's. */
void raid_draw_life(Canvas *canvas, const ArtMark *life, Vec2 corner, float passed, float clock);
