/* A picture's source, reduced to what SDL_image's rasteriser understands: a plain list of shapes, each with its own
 * paint and transform. Groups are dissolved, every <use> is expanded, and an editor's notes are left out.
 * docs/art.md says which SVG is understood. */
#pragma once

#include "base/asset.h"
#include "base/bytes.h"
#include "base/error.h"
#include "base/vec.h"

/* Places in a drawing's text. */
typedef struct {
    size_t start, end;
    size_t transform, path_data; /* of these attributes' values; 0 for one that it lacks */
    float stroke_reach;          /* from its outline, before the transform */
} DrawingShape;

typedef struct {
    Rect box;   /* the viewBox */
    Bytes text; /* the shapes' elements, back to front */
    DrawingShape *shapes;
    int shape_count, shape_capacity;
} Drawing;

/* Fails, with the file and line, on anything that would not be drawn as an editor shows it. Free it either way. */
bool drawing_read(Drawing *drawing, const Asset *art, Error *error);

/* How a drawing is put into pixels. */
typedef struct {
    int width, height;
    float turn; /* clockwise, about its centre; the frame grows to drawing_turned_size */
} Framing;

/* For the rasteriser. */
Bytes drawing_as_svg(const Drawing *drawing, Framing framing);

/* The viewBox, without reading the rest. */
Rect drawing_box(const Asset *art);

Vec2 drawing_turned_size(Vec2 size, float turn);

void drawing_free(Drawing *drawing);
