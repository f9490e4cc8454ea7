/* Flow: stunts that follow each other closely make a chain, and each link after the first pays coins. */
#pragma once

#include "games/parkour/rules/runner.h"

extern const Tally parkour_stunt_tallies[STUNT_COUNT];

/* Counts and pays what the runner has just done, or lets the flow ebb. */
void parkour_flow_step(GameState *state, const Stride *stride, Events *events);

/* A stumble or a lost shield ends the chain. */
void parkour_flow_break(GameState *state, Events *events);
