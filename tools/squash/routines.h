/* Ways to play that take no notice of the ball, or that know only one shot. None may beat anyone. */
#pragma once

#include "core/run.h"
#include "games/squash/rules/state.h"

typedef struct {
    Vec2 stand; /* where the pointer rests */
    Vec2 sweep; /* and how far it goes to each side of there */
    int sweep_ticks;
    Shot shot;
    int press_ticks; /* from one press to the next */
} Routine;

Routine random_routine(Random *random);

/* Plays to the end. Returns the most points that one kind of shot won in a row. */
int play_routine(Run *run, Routine routine);

/* The bot's feet with one shot, until the end or `most_ticks`. Returns the most points that one kind of shot won in a
 * row. */
int play_one_shot(Run *run, Plan plan, int most_ticks);
