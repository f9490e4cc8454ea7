/* Flipping gravity. Upside down he obeys the very same rules, in a mirror: his place and his surroundings are turned
 * over for the length of a move. His `vy` is always his own, positive toward whatever is his floor. */
#pragma once

#include "games/stickman/rules/figure.h"

/* Turns him over if he asks and may, or upright if the flip is no longer his move. */
void stickman_flip_if_asked(Figure *figure, ActionSet held, Events *events);

/* stickman_move_figure, whichever way up he is. `around` is left as it was. */
void stickman_move_either_way_up(Figure *figure, Surroundings *around, ActionSet held, Events *events);

static inline Box box_mirrored(Box box) { return (Box){box.x, -box_bottom(box), box.w, box.h}; }

/* A box in the frame in which he is upright. */
static inline Box box_as_he_sees(const Figure *figure, Box box) { return figure->flipped ? box_mirrored(box) : box; }
