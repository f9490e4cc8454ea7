/* SVG art, rasterised on first use at the size it has in the window, then copied. docs/art.md says how to draw it.
 *
 * Without a GPU, flat-coloured and empty stretches of an upright sprite are nearly free, tinted or not.
 * A turned or swollen sprite is resampled, at many times the cost per pixel: keep those small. */
#pragma once

#include "base/asset.h"
#include "media/drawing/canvas.h"

typedef enum { ANCHOR_CENTRE, ANCHOR_BOTTOM, ANCHOR_TOP_LEFT } Anchor;

/* All zero draws the art as it is, centred. */
typedef struct {
    Anchor anchor; /* the point of the art that goes at the given place, and that it turns about */
    Vec2 pivot;    /* moves that point, in the art's units */
    float size;    /* a scale to rasterise at (0 is 1); each value is a new picture, so do not animate it */
    float turn;    /* an angle to rasterise at, before `flip` and `angle`; again, each value is a new picture */
    Vec2 swell;    /* for animation: each axis is scaled by 1 + swell */
    float angle;
    bool flip;  /* left for right */
    float fade; /* 0 solid, 1 invisible */
    Color tint; /* multiplies; white art becomes this colour */
    Color wash; /* mixes toward this colour by its alpha: haze, or the flash of a hit */
} SpriteStyle;

void draw_sprite(Canvas *canvas, const Asset *art, Vec2 at, SpriteStyle style);

/* Draws upright art whose size need not be exact: a rock, a tuft, a puff of smoke. It takes the nearest of a few sizes,
 * so it is copied and never resampled, however `style.size` and the zoom change. */
void draw_stamp(Canvas *canvas, const Asset *art, Vec2 at, SpriteStyle style);

/* Repeats the art to fill `area`, with one copy's top left corner at `origin`. There are no seams at any
 * window size. Of the style, anchor, pivot, turn, swell, angle and flip do not apply. */
void draw_tiled(Canvas *canvas, const Asset *art, Rect area, Vec2 origin, SpriteStyle style);

/* One row of copies across the whole view: a parallax strip. */
void draw_strip(Canvas *canvas, const Asset *art, Vec2 origin, SpriteStyle style);

/* A large picture that scrolls up or down, repeated sideways. It is rasterised a strip at a time, so that coming into
 * view never costs a frame much, and only the strips that touch `area` are drawn. */
void draw_landscape(Canvas *canvas, const Asset *art, Rect area, Vec2 origin);

Vec2 art_size(const Asset *art);
