/* The show court and the stands round it. */
#pragma once

#include "media/canvas.h"

/* Covers the screen. The tin is painted in `hue`; `excitement`, 0..1, brings the crowd to its feet. */
void squash_draw_arena(Canvas *canvas, Color hue, float excitement, float seconds);
