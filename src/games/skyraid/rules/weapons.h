/* The ships' four weapons and their wingmen, and the shots that they have in the air. */
#pragma once

#include "games/skyraid/rules/growth.h"

/* What fired it. */
const WeaponSpec *raid_weapon_of_shot(const GameState *state, const Shot *shot);

/* The share of its first speed that a shot still has. */
float raid_shot_vigour(const GameState *state, const Shot *shot);

/* Fires where the trigger is down, then flies every shot. */
void raid_step_weapons(GameState *state, Events *events);

/* 0 to 1. */
float raid_laser_charge(const Ship *ship);
