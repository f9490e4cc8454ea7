/* A way through a level, as keys that change only on a beat of six ticks, which a person can keep up with.
 * levels/routes.txt has a line for each: the level, the goal, and one letter a beat.
 *
 *     .  wait      l  left      r  right      d  down
 *     J  jump      L  left and jump           R  right and jump
 */
#pragma once

#include "base/bytes.h"
#include "base/text.h"
#include "core/input.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_DOWN,
    ACTION_MOVE,
    ACTION_UP,
    ACTION_COUNT
} StickmanAction;

enum { BEAT_TICKS = 6, ROUTE_TO_DOOR = -1 };

#define BEAT_LETTERS ".lrJLRd"

typedef Bytes Route;

/* Waiting holds left and right together, so that a route never lets go of every key: see GameState. */
ActionSet stickman_beat_keys(char letter);

static inline int route_ticks(const Route *route) { return (int)route->size * BEAT_TICKS; }

/* Past the route's end, he waits. */
ActionSet stickman_route_keys(const Route *route, int tick);

/* "door", or "gem1" for the route that takes gem 0 on the way there. */
Phrase stickman_route_name(int gem);

/* `gem` may be ROUTE_TO_DOOR. Empty if none is stored. */
Route stickman_stored_route(const char *level_name, int gem);
