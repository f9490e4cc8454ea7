/* Just enough reading of transforms and path data to know where a shape lies. */
#pragma once

#include "base/vec.h"

/* Where the unit vectors and the origin go. */
typedef struct {
    Vec2 right, down, origin;
} SvgTransform;

/* Reads a list such as "translate(4 5) rotate(30)", up to its closing quote. */
SvgTransform svg_transform_read(const char *list);

Vec2 svg_transformed(const SvgTransform *transform, Vec2 point);

/* Walks along path data, up to its closing quote. Starts as {.rest = data}. */
typedef struct {
    const char *rest;
    char command;          /* of the segment just read, even where its letter was left out */
    const char *arguments; /* its numbers run from here to `rest` */
    Vec2 hull[4];          /* it runs from the first point to the last, and among these */
    int hull_count;
    float bulge; /* how far an arc may stray from them */
    Vec2 at, subpath_start;
} SvgPen;

/* Reads one more segment; false at the end. */
bool svg_pen_advance(SvgPen *pen);
