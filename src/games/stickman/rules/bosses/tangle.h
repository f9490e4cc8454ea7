/* Tangle, a spider of wool. In each phase she goes through a routine of attacks, each with its warning, and is then
 * dizzy for a while, too high for any jump. The ink in her arena rises with each phase.
 *
 * Of the Fight, `mood` is the step of the routine; x, y and the aim are measured from her home under the ceiling. */
#pragma once

#include "games/stickman/rules/boss.h"

typedef enum {
    TANGLE_RECOVER, /* harmless, on her way home */
    TANGLE_STALK,
    TANGLE_POISE, /* warns of the drop */
    TANGLE_DROP,
    TANGLE_WIND_UP, /* warns of the sweep */
    TANGLE_SWEEP,
    TANGLE_POINT, /* warns of the volley */
    TANGLE_VOLLEY,
    TANGLE_DIZZY,
} TangleAct;

typedef struct {
    TangleAct act;
    int ticks;
} TangleStep;

enum {
    TANGLE_RADIUS = 34 * UNIT,
    TANGLE_NEEDLES = 3,
    TANGLE_NEEDLE_SPEED = 400,
    TANGLE_VOLLEY_TICKS = 70,
    TANGLE_WARNING_TICKS = 36, /* for which her aim is fixed before she strikes */
    TANGLE_STAGGER_TICKS = 24, /* before she is dizzy enough to be kicked */
};

extern const Boss stickman_tangle;

TangleStep stickman_tangle_step(const Fight *fight);

/* From her own measure to the level's. */
Point stickman_tangle_place(const GameLevel *level, int x, int y);

/* Where a needle is, this many ticks into a volley. */
Point stickman_tangle_needle(const Fight *fight, const GameLevel *level, int needle, int ticks);

/* The y of the ink's surface. */
int stickman_tangle_ink(const Fight *fight, const GameLevel *level);
