/* A player's ship: how it flies, what protects it, its timed effects, its held item and its lives. */
#pragma once

#include "games/skyraid/rules/crew.h"

/* Units a tick; 0 while it is held fast. */
float raid_ship_speed(const GameState *state, const Ship *ship, bool focused);

/* The nearest place that the ship may be. */
Vec2 raid_keep_in_field(Vec2 at);

/* Whether nothing can hurt or hex it now. */
bool raid_ship_is_safe(const GameState *state, const Ship *ship);

/* `controls` are those of all players. */
void raid_step_ships(GameState *state, Controls controls, Events *events);
void raid_give_effect(Ship *ship, Effect effect, Events *events);

/* Takes the barrier or a life, unless the ship is safe. */
void raid_hurt_ship(GameState *state, Ship *ship, Events *events);
