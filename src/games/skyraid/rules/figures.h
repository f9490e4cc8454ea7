/* Rings of bullets that open out into a shape, because each flies as fast as its part of the outline is far out. */
#pragma once

#include "games/skyraid/rules/bullets.h"

typedef enum { OUTLINE_STAR, OUTLINE_FLOWER, OUTLINE_COG } Outline;

typedef struct {
    BulletKind kind;
    Outline outline;
    int lobes, bullets_in_a_lobe;
    float slowest, fastest; /* units a tick: between the lobes, and at their tips */
    int every;              /* ticks from one to the next, on normal */
    float turn;             /* each is turned this much from the one before */
} Figure;

/* Fires the figure if one is due `tick` ticks after the first. */
void raid_work_figure(GameState *state, const Figure *figure, Vec2 from, int tick);

/* Whether something that comes `every` so many ticks on normal is due. */
static inline bool raid_is_due(const GameState *state, int tick, int every) {
    return tick >= 0 && tick % raid_reload_ticks(state, every) == 0;
}
