/* What each world is drawn on and with: a sketchbook, a blueprint, a chalkboard. */
#pragma once

#include "games/stickman/rules/level.h"
#include "media/palette.h"
#include "media/sprite.h"

enum { SKY_DOODLES = 5, GROUND_PROPS = 3, BURIED_THINGS = 3 };

typedef struct {
    const char *name; /* marked with N_ */
    Color paper, pen, faint_pen, dust, wind;
    Color rim;                 /* round a white figure */
    Color zenith, horizon;     /* the wash over the sky */
    Color far_fill, near_fill; /* continue the strips downward */
    const Asset *far, *near, *sky[SKY_DOODLES];
    const Asset *ground, *top, *props[GROUND_PROPS], *buried[BURIED_THINGS];
    const Asset *tool; /* lies beside a narrow level */
    const Asset *tune;
} Theme;

extern const Theme stickman_themes[WORLD_COUNT];

/* Covers `area`, in screen units. `scroll` is how far the camera is from the level's bottom left corner. */
void stickman_draw_backdrop(Canvas *canvas, World world, Rect area, Vec2 scroll, float seconds);

/* The page with nothing drawn on it. */
void stickman_draw_blank_page(Canvas *canvas, World world, Rect area, Vec2 scroll);
