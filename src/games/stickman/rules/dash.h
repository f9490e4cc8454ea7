/* The dash: a short, level burst the way he faces, with no gravity. He has one, and it comes back when he stands,
 * bounces, or meets a lantern. It takes him through pleated paper and through creatures. */
#pragma once

#include "games/stickman/rules/figure.h"

static inline bool figure_is_dashing(const Figure *figure) { return figure->dash.ticks > 0 || figure->dash.in_pleat; }

/* A dash still strikes for a moment after its end, so that one which stops just short does not cost his life. */
static inline bool figure_strikes(const Figure *figure) {
    return figure_is_dashing(figure) || figure->dash.rest_ticks > DASH_REST_TICKS - DASH_GRACE_TICKS;
}

static inline bool figure_has_dash(const Figure *figure) { return figure->move == MOVE_DASH && !figure->dash.spent; }

/* Gives it back, ready at once. */
static inline void figure_renew_dash(Figure *figure) {
    figure->dash.spent = false;
    figure->dash.rest_ticks = 0;
}

/* Before he moves: starts a dash if one is asked for. */
void stickman_begin_dash(Figure *figure, Controls controls, Events *events);

/* In place of steering and falling. */
void stickman_drive_dash(Figure *figure);

/* After he has moved. */
void stickman_follow_dash(Figure *figure, const Surroundings *around, Events *events);

/* For a jump or a bounce, which gives the dash back unless he only kicks off from thin air or a wall. */
void stickman_end_dash(Figure *figure);
