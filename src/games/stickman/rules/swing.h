/* The swing. Holding the move throws a thread to the best pin in reach, as soon as there is one; letting go, or
 * jumping, sends him flying. The thread only ever pulls, and winds itself in to one length, so that every swing has
 * the same rhythm wherever it began. */
#pragma once

#include "games/stickman/rules/play.h"

enum { NO_PIN = -1 };

/* The mover that a throw would catch now, or NO_PIN. */
int stickman_pin_in_reach(const Moment *moment, const GameLevel *level);

/* Throws, swings or lets go, before the figure is moved. While he hangs, this alone sets his speed. */
void stickman_swing(Moment *moment, const Setup *setup, ActionSet held);

/* Makes him drop the thread if it passes this near to a blade. */
void stickman_cut_thread(Figure *figure, const Setup *setup, Point blade, int reach);

/* A clip waits at the start of its string until it is caught, and then runs to the end. */
void stickman_advance_clip(Moment *moment, const Setup *setup);
Box stickman_clip_box(const Mover *clip, int ticks_run);

static inline bool pin_has_fallen(const Moment *moment, int pin) {
    return stickman_crumble_ticks(moment, FIRST_MOVER_ID + pin) > LOOSE_PIN_TICKS;
}
