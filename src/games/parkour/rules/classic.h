/* Classic's generator: obstacles drawn by fixed odds, each held back until it is fair. */
#pragma once

#include "games/parkour/rules/state.h"

/* One tick's try at fence, tree and pinball in turn. */
ObstacleKind parkour_classic_draw(Random *random, double metres);

/* Once a tick, after the runner has moved. */
void parkour_classic_spawn(GameState *state);
