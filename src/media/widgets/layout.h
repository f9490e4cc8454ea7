/* Where things go on a menu or a card. Start from WHOLE_SCREEN, and cut strips off it, divide it into equal cells, or
 * anchor a box in it; each part is a rectangle to go on with. A screen then names sizes and gaps, never positions:
 *
 *     Rect body = rect_inset(anchored(WHOLE_SCREEN, AT_CENTRE, 600, 300), padding, padding);
 *     draw_label(canvas, cut_top(&body, title_height, gap), title, style);
 *     const Rect buttons = cut_bottom(&body, button_height, gap);
 *     ui_button(ui, column_of(buttons, 0, 2, gap), ...);
 */
#pragma once

#include "media/drawing/lettering.h"

/* Each returns a strip along one side, and takes it and a gap off `area`. A strip always has the size asked for; what
 * is left never has less than none. */
Rect cut_left(Rect *area, float width, float gap);
Rect cut_right(Rect *area, float width, float gap);
Rect cut_top(Rect *area, float height, float gap);
Rect cut_bottom(Rect *area, float height, float gap);

/* Without a margin at the left and right, and another at the top and bottom. */
Rect rect_inset(Rect area, float across, float down);

/* One of `count` equal parts that fill the area, with gaps between them. */
Rect column_of(Rect area, int index, int count, float gap);
Rect row_of(Rect area, int index, int count, float gap);

typedef struct {
    int columns, rows;
    Vec2 gap;
} Grid;

/* Cells are counted in reading order. */
Rect cell_of(Rect area, int index, Grid grid);

/* The room that `count` things of one size take in a line, with gaps between them. */
float span_of(int count, float size, float gap);

typedef enum {
    AT_TOP_LEFT,
    AT_TOP,
    AT_TOP_RIGHT,
    AT_LEFT,
    AT_CENTRE,
    AT_RIGHT,
    AT_BOTTOM_LEFT,
    AT_BOTTOM,
    AT_BOTTOM_RIGHT,
} AnchorPoint;

/* A corner, the middle of a side, or the centre. */
Vec2 point_of(Rect area, AnchorPoint point);

/* A box of this size that shares that point with the area. */
Rect anchored(Rect area, AnchorPoint point, float width, float height);

/* One line, halfway down the area and aligned in it as the style says. It is set smaller if it would be too wide. */
void draw_label(Canvas *canvas, Rect area, const char *text, TextStyle style);
