/* Small levels for tests, drawn as rows of the letters in arena.c, and ways to look at the figure in them. *     H
 * ladder  O pin       Q loose pin Y pull pin   N band
 */
#pragma once

#include "games/stickman/rules/campaign.h"
#include "support/testing.h"

enum {
    LEFT = ACTION(ACTION_LEFT),
    RIGHT = ACTION(ACTION_RIGHT),
    JUMP = ACTION(ACTION_JUMP),
    DOWN = ACTION(ACTION_DOWN),
    MOVE = ACTION(ACTION_MOVE),
    UP = ACTION(ACTION_UP),
};

/* Each row ends with '/'. `objects` is XML for an object layer. Without a 'D' the door is the top right tile. */
Path arena_file(const char *rows, const char *objects);
Run *arena_with(const char *rows, const char *objects);
static inline Run *arena(const char *rows) { return arena_with(rows, ""); }

static inline Moment *moment_of(const Run *run) { return &run->state->now; }
static inline Figure *figure_of(const Run *run) { return &run->state->now.figure; }
static inline int feet_of(const Run *run) { return figure_of(run)->y + FIGURE_HEIGHT; }

/* Holds the keys until the event comes, and returns the ticks that took, or 0 if it never came. */
int hold_until(Run *run, ActionSet actions, EventKind kind, int most_ticks);

/* Holds the keys, and returns how far above his starting height he got, in units. */
int rise_while_holding(Run *run, ActionSet actions, int ticks);

void assert_not_inside_anything(const Run *run);
