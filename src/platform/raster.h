/* Painting without a GPU, straight into the software renderer's surface. SDL's own routines have no smooth
 * edges, snap turned sprites to whole pixels, and leave their fast path for any tint or fade. */
#pragma once

#include "platform/paint.h"

typedef struct {
    Pixel *pixels;
    int pitch; /* in pixels */
} Raster;

/* Paints all that lies in `part`. */
void raster_list(Raster raster, PaintList list, PixelBox part);

/* Each paints the part of the paint that lies in `box`. */
void raster_fill(Raster raster, const Paint *paint, PixelBox box);
void raster_polygon(Raster raster, const Paint *paint, PixelBox box, const Vec2 *points);
void raster_image(Raster raster, const Paint *paint, PixelBox box);
void raster_resampled_image(Raster raster, const Paint *paint, PixelBox box);
