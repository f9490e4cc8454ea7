/* What happened in a tick, for the view to answer with sounds and particles. Rules never read events back. */
#pragma once

#include "base/vec.h"

enum { MAX_EVENTS = 256 };

typedef struct {
    int kind;   /* the game's own enum */
    int detail; /* which material, enemy, player... */
    float amount;
    Vec2 at;
    Vec2 velocity;
} Event;

typedef struct {
    Event list[MAX_EVENTS];
    int count;
} Events;

/* `events` is NULL where nobody watches, as in a search. */
static inline void emit(Events *events, Event event) {
    if (events && events->count < MAX_EVENTS) {
        events->list[events->count++] = event;
    }
}
