/* Fans and trampolines, as their file has them. Both are fixed, and face straight up until they are turned. */
#pragma once

#include "base/vec.h"

enum { MAX_FANS = 16, MAX_TRAMPOLINES = 16 };

typedef struct {
    double x, y;     /* the middle of its mouth */
    double rotation; /* degrees, anticlockwise */
    double width, reach;
    double force; /* at its mouth, in units a second squared for a bird or wood; it fades to nothing at its reach */
} Fan;

typedef struct {
    double x, y; /* the middle of its mat */
    double rotation;
    double width;
    double bounce; /* the share of its speed with which a body leaves */
} Trampoline;

static inline Vec2 sling_gadget_facing(double rotation) {
    return vec_perpendicular(vec_polar((float)remainder(rotation, 360) * (PI / 180), 1));
}
