/* Rooftops' generator: it strings patterns together ahead of the runner, moves each hurdle back until it is
 * fair, and lays coins along the line that it checked. What it builds depends on the seed alone. */
#pragma once

#include "games/parkour/rules/patterns.h"

void parkour_builder_start(GameState *state);

/* Adds the next hurdle if the runner has come near enough to the last. */
void parkour_builder_extend(GameState *state);

/* Lays a step up or down toward the height of the lawn. False if the last roof is there already. */
bool parkour_builder_step_toward_lawn(GameState *state);

static inline Roof *last_roof(Course *course) { return &course->roofs[course->roof_count - 1]; }

/* Ends the last roof at `edge`, and starts another at `left`. */
void parkour_cut_roof(Course *course, double edge, double left, float height);

void parkour_add_prize(Course *course, PrizeKind kind, double x, float height);

/* Puts the next power-up in the runner's way at `x`, if it is due by `due_by_x`. */
void parkour_offer_power(GameState *state, double x, double due_by_x);

/* A low line of coins whose middle is at `x`. */
void parkour_lay_slide_coins(Course *course, double x, float speed, float base);

/* When the hurdle's move can start, in a forecast that reaches the hurdle at HURDLE_TICK. */
enum { HURDLE_TICK = 100 };
Window parkour_hurdle_window(const Hurdle *hurdle, float speed);
