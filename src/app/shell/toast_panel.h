/* Toasts as they slide in over any screen, one after another. */
#pragma once

#include "app/notices/toasts.h"
#include "media/drawing/canvas.h"

/* Shows the first, and drops it when its time is up. */
void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed);

/* An achievement's. */
void draw_badge(Canvas *canvas, Vec2 centre, float size, int tier, bool earned);
