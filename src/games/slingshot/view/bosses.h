/* What sets a boss apart from the pig that he is drawn on. */
#pragma once

#include "base/asset.h"
#include "games/slingshot/rules/catalogue.h"

typedef struct {
    const char *name; /* marked with N_ */
    const Asset *hat;
    const Asset *costume; /* optional: centred on the pig's body, which is 100 wide, and drawn over it */
} BossLook;

/* The shape must be a boss's. */
const BossLook *sling_boss_look(Shape shape);
