/* All that lies behind the course: sky, sun and moon, clouds, mountains and two skylines, each sliding by at its
 * own pace. It is a function of the distance run, and keeps nothing. */
#pragma once

#include "games/parkour/view/course.h"

/* Covers the screen. `lift` is how far the camera has risen. */
void parkour_draw_backdrop(Canvas *canvas, double metres, float lift, float seconds);

/* What frames the course from above and below, in screen units. */
void parkour_draw_foreground(Canvas *canvas, const Vantage *vantage, float climb);
