/* What the bot and the solver share in looking for shots: which are worth trying, and how good an outcome is.
 * Both then try them in the real physics. */
#pragma once

#include "games/slingshot/rules/world.h"

Shot sling_shot_from_aim(Aim aim, int ability_tick);

/* A shot at something in the arena, with the ability timed to suit the bird. */
Shot sling_propose_shot(const GameLevel *level, const Arena *arena, BirdKind bird, Random *random);

/* Higher is better: pigs defeated, then pigs hurt, then points. */
float sling_merit(const GameLevel *level, const Arena *arena);
