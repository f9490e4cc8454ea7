/* The ship's four weapons, and the shots that they have in the air. */
#pragma once

#include "games/skyraid/rules/state.h"

/* The share of its first speed that a shot still has. */
float raid_shot_vigour(const GameState *state, const Shot *shot);

/* Fires if the trigger is down, then flies every shot. */
void raid_step_weapon(GameState *state, Events *events);

/* 0 to 1. */
float raid_laser_charge(const Ship *ship);
