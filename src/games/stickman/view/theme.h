/* What each world is drawn on and with: a sketchbook, a blueprint, a chalkboard. */
#pragma once

#include "games/stickman/rules/level.h"
#include "media/palette.h"
#include "media/sprite.h"

enum { SKY_DOODLES = 5, GROUND_PROPS = 3, BURIED_THINGS = 3, SKIES = 4 };

typedef struct {
    Color zenith, horizon;
} Sky;

typedef struct {
    const char *name; /* marked with N_ */
    Color paper, pen, faint_pen, dust, wind;
    Color rim;                 /* round a white figure */
    Sky skies[SKIES];          /* from the world's first level to its last */
    Color far_fill, near_fill; /* continue the strips downward */
    const Asset *far, *near, *doodles[SKY_DOODLES];
    const Asset *ground, *top, *props[GROUND_PROPS], *buried[BURIED_THINGS];
    const Asset *sprig; /* if given, grows from each end of a plank */
    const Asset *tool;  /* lies beside a narrow level */
    const Asset *tune;
} Theme;

extern const Theme stickman_themes[WORLD_COUNT];
