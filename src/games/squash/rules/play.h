/* The course of play in every mode: serve, rally, point, and again; and those who play it. */
#pragma once

#include "games/squash/rules/state.h"

void squash_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);
void squash_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
bool squash_validate(const GameState *state, const GameLevel *level, Error *error);

Intent squash_intent(GameState *state, Mode mode, int side, Controls controls);
bool squash_bot(const GameState *state, const GameLevel *level, GameBot *cache, Input *input);
