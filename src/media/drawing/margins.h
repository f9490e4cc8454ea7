/* What fills a window that is not 16:9. The picture's colours run on past its edges, as through frosted glass: sky
 * goes on as sky, and ground as ground. No game draws anything for this. */
#pragma once

#include "platform/paint.h"

enum { MARGIN_BANDS = 20, MOST_MARGIN_PAINTS = 2 * MARGIN_BANDS };

/* Blue, green and red, finer than a Color so that it can change slowly. */
typedef struct {
    float channels[3];
} Tone;

/* Starts as {0}. */
typedef struct {
    Tone stops[2][MARGIN_BANDS + 1]; /* down each side; above and below, only the first is used */
    float steadiness; /* the share of each that outlasts a frame, so that rushing scenery makes no flicker */
} Margins;

/* Makes the paints for the margins of this frame, and returns how many. */
int margins_paint(Margins *margins, PaintList frame, PixelBox whole, Paint paints[MOST_MARGIN_PAINTS]);
