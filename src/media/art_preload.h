/* Art that is rasterised on another thread while the window is still opening. It is only a head start: art that
 * turns out to be wanted at another size is rasterised again as usual. */
#pragma once

#include "base/asset.h"
#include "platform/image.h"

enum { MAX_PRELOADED_ART = 16 };

/* `scale` is in pixels to the unit. */
void art_preload_start(const Asset *const *arts, int count, float scale);

/* Hands over the image if it was preloaded at this size; otherwise NULL. */
Image *art_preload_take(const Asset *art, int width, int height);

/* Drops whatever was not taken. */
void art_preload_stop(void);
