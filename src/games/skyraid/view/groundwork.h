/* What lies on the land and is not an enemy: wrecks, and people to rescue. */
#pragma once

#include "games/skyraid/view/battle.h"
#include "media/effects/effects.h"

/* Those on a deck lie over a set piece; the rest belong to the land, and clouds pass over them. */
void raid_draw_wrecks(Canvas *canvas, const Battle *battle, bool on_deck);
void raid_draw_people(Canvas *canvas, const Battle *battle);

/* The rings of those being hoisted, which must show over the ship. */
void raid_draw_hoists(Canvas *canvas, const Battle *battle);

void raid_draw_person(Canvas *canvas, Footing footing, Vec2 at, float seconds);
void raid_draw_hoist(Canvas *canvas, Vec2 at, float done);

/* Once a tick. */
void raid_smoke_from_wrecks(Effects *effects, const Ground *ground);
