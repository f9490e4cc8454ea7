/* A way through a level, as keys that change only on a beat of six ticks, which a person can keep up with.
 * levels/routes.txt has a line for each: the level, the goal, and a word for each leg from one flag to the next.
 * A word has one letter a beat, and before it a mark for each further key.
 *
 *     .  wait      l  left                r  right               *  the move
 *     J  jump      L  left and jump       R  right and jump      ^  up       _  down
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

/* A byte of keys for each beat. */
typedef Bytes Route;

/* Left and right together, so that a route never lets go of every key: see GameState. */
#define WAITING_KEYS (ACTION(ACTION_LEFT) | ACTION(ACTION_RIGHT))

static inline int route_ticks(const Route *route) { return (int)route->size * BEAT_TICKS; }

static inline void route_add_beat(Route *route, ActionSet keys) { bytes_append(route, &(char){(char)keys}, 1); }

/* Past the route's end, he waits. */
static inline ActionSet stickman_route_keys(const Route *route, int tick) {
    return tick < route_ticks(route) ? (ActionSet)route->data[tick / BEAT_TICKS] : WAITING_KEYS;
}

/* Adds the beats of one word, and returns where it ends. */
const char *stickman_read_leg(const char *word, Route *route);
void stickman_write_leg(const Route *route, Bytes *text);

/* "door", or "gem1" for the route that takes gem 0 on the way there. */
Phrase stickman_route_name(int gem);

/* From a text like that of levels/routes.txt. Empty if it has none. */
Route stickman_route_in(const char *text, const char *level_name, const char *goal);

/* `gem` may be ROUTE_TO_DOOR. */
Route stickman_stored_route(const char *level_name, int gem);
