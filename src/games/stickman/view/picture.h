/* Draws a level at one moment, under the canvas's camera: terrain.c the ground and what is tiled, things.c what
 * stands or moves, and signs.c the words. */
#pragma once

#include "games/stickman/rules/state.h"
#include "games/stickman/view/theme.h"

/* The inked border that shows the level's edges. */
enum { FRAME_UNITS = 10 };

typedef struct {
    Canvas *canvas;
    const GameLevel *level;
    const Theme *theme;
    const Moment *previous, *now;
    float alpha, seconds;
    float door_swing;     /* 0 shut, 1 wide open */
    int sprung_id;        /* the spring that fired last */
    float sprung_seconds; /* since it did */
} Picture;

void stickman_draw_terrain(const Picture *picture);
void stickman_draw_things(const Picture *picture);

/* The x at which the eraser is, or the y of the flood's surface. */
float stickman_chase_front(const Picture *picture);
void stickman_draw_chase(const Picture *picture);

/* In screen units, because lettering keeps its size. */
void stickman_draw_signs(const Picture *picture, Vec2 origin, float zoom, const char *const *key_labels);

/* Parts that the help pages and the map use too. */
void stickman_draw_slab(Canvas *canvas, const Theme *theme, Rect area);
void stickman_draw_tiling(Canvas *canvas, const Theme *theme, Piece piece, bool solid, float seconds);
void stickman_draw_door(Canvas *canvas, Vec2 foot, float swing);
void stickman_draw_gem(Canvas *canvas, Vec2 at, float seconds);
void stickman_draw_flag(Canvas *canvas, Vec2 foot, bool raised, float seconds);
void stickman_draw_mover(Canvas *canvas, Kind kind, Rect area, bool heads_left, float seconds);

const Asset *stickman_medal_art(Medal medal);

static inline Box picture_visible(const Picture *picture) {
    const Rect seen = rect_grow(canvas_visible(picture->canvas), TILE_UNITS);
    return (Box){(int)seen.x * UNIT, (int)seen.y * UNIT, (int)seen.w * UNIT, (int)seen.h * UNIT};
}
