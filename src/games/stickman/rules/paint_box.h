/* The creatures and machines of the Watercolour world. All are movers:
 *   a tube squirts paint away from what it is fixed to, on and off;
 *   an urchin falls whichever way he does, but more slowly;
 *   a bubble checks his fall and gives his move back;
 *   a jelly is springy on top, and stings everywhere else. */
#pragma once

#include "games/stickman/rules/play.h"

/* For how many ticks of each period a tube squirts. */
static inline int tube_squirt_ticks(const Mover *tube) { return tube->period * TUBE_SQUIRT_PERCENT / 100; }

/* The paint that is in the air; it has no size if there is none. */
Box stickman_tube_paint(const Mover *tube, int clock);

Box stickman_urchin_box(const Mover *urchin, int tilt);

void stickman_touch_paint_box(Moment *moment, const Setup *setup, const Figure *before, int mover);
