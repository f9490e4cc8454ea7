/* What happens when the figure meets something: pickups, springs, hazards, enemies and the door. */
#pragma once

#include "games/stickman/rules/dash.h"
#include "games/stickman/rules/figure.h"
#include "games/stickman/rules/play.h"

void stickman_touch_pieces(Moment *moment, const Setup *setup, const Surroundings *around);

/* `before` is the figure at the start of the tick, which tells a stomp from a collision. */
void stickman_touch_movers(Moment *moment, const Setup *setup, const Figure *before);

void stickman_touch_chase(Moment *moment, const Setup *setup);

/* The part of him that a hazard must reach. */
Box stickman_hurt_box(const Moment *moment, const Setup *setup);
void stickman_hurt(Moment *moment, const Setup *setup, Kind by);
void stickman_announce(const Setup *setup, EventKind kind, int detail, Point at);

/* What a spring, a stomp or a bubble gives back. */
static inline void figure_regain_move(Figure *figure) {
    figure_renew_dash(figure);
    figure->flip_spent = false;
}

/* Takes a mover out of play for two seconds. False if too many things are away already. */
bool stickman_put_away(Moment *moment, int mover);

/* Takes a creature out of play, and counts it. False if it has to stay. */
bool stickman_defeat(Moment *moment, const GameLevel *level, int mover);
