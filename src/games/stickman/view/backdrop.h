/* What lies behind a level: its sky, two strips of scenery, and the desk that the page lies on. */
#pragma once

#include "games/stickman/view/theme.h"

/* Covers `area`, in screen units. `scroll` is how far the camera is from the level's bottom left corner, and
 * `lateness` goes from 0 at the world's first level to 1 at its last. */
void stickman_draw_backdrop(Canvas *canvas, World world, float lateness, Rect area, Vec2 scroll, float seconds);

/* The page with nothing drawn on it. */
void stickman_draw_blank_page(Canvas *canvas, World world, Rect area);

/* Fills a margin of this width on each side of the screen. */
void stickman_draw_desk(Canvas *canvas, World world, float margin);
