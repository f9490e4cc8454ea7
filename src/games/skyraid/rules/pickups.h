/* Coins, which fly to the ship once it is near, and the bonuses that blimps and mid-bosses carry. */
#pragma once

#include "games/skyraid/rules/state.h"

void raid_drop_pickup(GameState *state, PickupKind kind, Vec2 at, Events *events);
void raid_drop_coins(GameState *state, int count, Vec2 at, Events *events);

/* A barrier if the ship needs one; otherwise any other bonus. */
void raid_drop_bonus(GameState *state, Vec2 at, Events *events);

/* Drops a barrier unless the ship has one or one is on its way. True if it did. */
bool raid_offer_barrier(GameState *state, Vec2 at, Events *events);

void raid_step_pickups(GameState *state, Events *events);
