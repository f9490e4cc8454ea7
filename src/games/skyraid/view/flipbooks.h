/* Fire and smoke, drawn frame by frame. The shared particles cannot change their picture, and scaling one would cost
 * far more than copying the next. */
#pragma once

#include "media/effects/effects.h"

typedef enum { REEL_FIREBALL, REEL_SMOKE, REEL_IMPACT, REEL_COUNT } Reel;

/* Each size is a set of pictures to keep, so there are few. */
typedef enum { FLIP_SMALL, FLIP_MEDIUM, FLIP_LARGE } FlipSize;

typedef struct {
    Reel reel;
    FlipSize size;
    Vec2 at, drift;
    Color tint;
    int age; /* it waits unseen while this is negative */
} Flipbook;

/* A burning piece of a wreck, which trails smoke. */
typedef struct {
    Vec2 at, velocity;
    int ticks_left;
} Ember;

enum { MAX_FLIPBOOKS = 160, MAX_EMBERS = 16 };

/* Starts as {0}. What does not fit is left out. */
typedef struct {
    Flipbook books[MAX_FLIPBOOKS];
    Ember embers[MAX_EMBERS];
    int book_count, ember_count;
} Flipbooks;

void raid_add_flipbook(Flipbooks *flipbooks, Flipbook book);

/* Fireballs, embers and shards of this colour, over about this radius. */
void raid_explode(Flipbooks *flipbooks, Effects *effects, Vec2 at, float radius, Color debris);

/* A dark puff that is left behind by something damaged. */
void raid_smoulder(Flipbooks *flipbooks, Vec2 at, FlipSize size);

void raid_step_flipbooks(Flipbooks *flipbooks);
void raid_draw_flipbooks(const Flipbooks *flipbooks, Canvas *canvas, float alpha);
