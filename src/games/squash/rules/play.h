/* The course of play in every mode: serve, rally, point, and again. */
#pragma once

#include "games/squash/rules/state.h"

void squash_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);
void squash_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
bool squash_validate(const GameState *state, const GameLevel *level, Error *error);
