/* The player's ship: how it flies, what protects it, its timed effects, its held item and its lives. */
#pragma once

#include "games/skyraid/rules/state.h"

static inline bool raid_ship_flies(const Ship *ship) { return ship->lives > 0 && ship->down_ticks == 0; }
static inline bool raid_has_effect(const Ship *ship, Effect effect) { return ship->effects[effect] > 0; }

/* Units a tick; 0 while it is held fast. */
float raid_ship_speed(const GameState *state, bool focused);

/* The nearest place that the ship may be. */
Vec2 raid_keep_in_field(Vec2 at);

/* Whether nothing can hurt or hex it now. */
bool raid_ship_is_safe(const GameState *state);

void raid_step_ship(GameState *state, Controls controls, Events *events);
void raid_give_effect(GameState *state, Effect effect, Events *events);

/* Takes the barrier or a life, unless the ship is safe. */
void raid_hurt_ship(GameState *state, Events *events);
