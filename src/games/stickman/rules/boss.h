/* The fights that end the last three worlds. A map's `boss` rectangle is the arena, and its world says who waits
 * there. Each boss is a file in bosses/. */
#pragma once

#include "games/stickman/rules/play.h"

struct Boss {
    const char *name; /* marked with N_ */
    int hits_in_phase[BOSS_PHASES];
    /* One tick of the fight, after he has moved. `before` is the figure as he was. */
    void (*advance)(Moment *moment, const Setup *setup, const Figure *before);
    /* For the solver: about how many ticks it is to the next hit. */
    int (*ticks_to_hit)(const Moment *moment, const GameLevel *level);
};

/* NULL if that world has none. */
const Boss *stickman_boss_of(World world);

void stickman_advance_fight(Moment *moment, const Setup *setup, const Figure *before);

/* The last hit of a phase starts the next one afresh, as a death would. */
void stickman_hit_boss(Moment *moment, const Setup *setup, Point at);

int stickman_hits_left(const Boss *boss, const Fight *fight);

static inline bool fight_is_on(const Fight *fight) { return fight->clock > 0 && fight->phase < BOSS_PHASES; }
