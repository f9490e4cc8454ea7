/* Cuts level strips from a large drawing. The rasteriser pays for every shape and curve that it is given, seen or not,
 * so a strip has only those that cross it. */
#pragma once

#include "platform/svg/drawing.h"

typedef struct ShapeExtent ShapeExtent;
typedef struct PathSegment PathSegment;

/* Keeps the drawing that it last cut, as the next strip is nearly always from the same one. Starts as {0}. */
typedef struct {
    const Asset *art;
    Drawing whole;
    ShapeExtent *extents; /* one for each shape */
    PathSegment *segments;
    int segment_count, segment_capacity;
} StripCutter;

/* `top` is measured from the top of the art. Free the strip with drawing_free, even if this fails. */
bool strip_cut(StripCutter *cutter, const Asset *art, float top, float height, Drawing *strip, Error *error);

void strip_cutter_free(StripCutter *cutter);
