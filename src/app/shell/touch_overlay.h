/* The stick and buttons that lie over a game on a touch screen. */
#pragma once

#include "app/controls/touch_input.h"
#include "media/drawing/canvas.h"

/* The part of the window that the controls may use, in screen units. It begins a pass that reaches all of it. */
Rect touch_overlay_begin(Canvas *canvas);

void touch_overlay_draw(const TouchInput *touch, Canvas *canvas);
