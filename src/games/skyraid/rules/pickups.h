/* Coins, which fly to the ship once it is near, and the bonuses that blimps and mid-bosses carry. */
#pragma once

#include "games/skyraid/rules/state.h"

void raid_drop_pickup(GameState *state, PickupKind kind, Vec2 at, Events *events);
void raid_drop_coins(GameState *state, int count, Vec2 at, Events *events);

/* A barrier if the ship has none, more often than not; otherwise any bonus. */
void raid_drop_bonus(GameState *state, Vec2 at, Events *events);

void raid_step_pickups(GameState *state, Events *events);
