/* What the figure leaves behind him: a brush stroke through the air, stains where he lands, and the burst of a blow. */
#pragma once

#include "games/stickman/view/theme.h"

enum { TRAIL_POINTS = 20, MAX_STAINS = 16, BLOW_TICKS = 20 };

typedef struct {
    Vec2 at;
    Color color; /* 0 until it is made */
} Stain;

typedef struct {
    Vec2 at;
    Kind victim; /* KIND_DECOR if it was he who was hit */
    int ticks_left;
} Blow;

typedef struct {
    Vec2 trail[TRAIL_POINTS]; /* where his feet have been, the latest first */
    int trail_count;
    Stain stains[MAX_STAINS];
    int next_stain;
    Blow blow;
} Marks;

/* Once a tick. The stroke grows while he is `painting`, and is drawn in after him when he is not. */
void stickman_age_marks(Marks *marks, Vec2 foot, bool painting);

/* Does nothing unless there is lasting ground under the whole stain. */
void stickman_stain(Marks *marks, const GameLevel *level, Vec2 at, Color color);

void stickman_draw_marks(const Marks *marks, Canvas *canvas, Vec2 foot, Color paint);
