/* What the player's hands do: draw the sling by pointer or keys, and pan and zoom the camera. */
#pragma once

#include "games/slingshot/rules/state.h"

/* One tick at the sling. True when the bird is let go. */
bool sling_handle_sling(GameState *state, const GameLevel *level, Controls controls, Events *events);

void sling_handle_camera(GameState *state, const GameLevel *level, Controls controls);

/* The stored shot that the hint shows for the bird in the sling, or NULL. */
const Shot *sling_hint(const GameState *state, const GameLevel *level);

/* The aim that a shot would have now: the player's own, or the hint's if it is very near. */
Aim sling_effective_aim(const GameState *state, const GameLevel *level);
