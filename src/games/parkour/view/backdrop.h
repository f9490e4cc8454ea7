/* All that lies behind the course: sky, sun and moon, clouds, mountains and two skylines, each sliding by at its
 * own pace. It is a function of the distance run, and keeps nothing. */
#pragma once

#include "media/canvas.h"

/* Covers the screen. `lift` is how far the camera has risen. */
void parkour_draw_backdrop(Canvas *canvas, double metres, float lift, float seconds);
