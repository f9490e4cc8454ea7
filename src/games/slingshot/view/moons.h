/* Moons and their fields, the walls of a room, the Emperor's thrones, and Maggie's pull. */
#pragma once

#include "games/slingshot/view/lens.h"
#include "media/effects/effects.h"

/* The thrones that are shown are those still ahead of an Emperor with this health. */
void sling_draw_moons_and_walls(const Lens *lens, const Layout *layout, float boss_health, float seconds);

/* Places are in art units. */
void sling_draw_pull(const Lens *lens, Vec2 at, float ticks_pulled);

/* The nearest wall lights up. */
void sling_ripple_wall(Effects *effects, const Layout *layout, Vec2 at, float speed);

/* A column of light where the Emperor leaves, a trail of stars, and another where he arrives. */
void sling_beam(Effects *effects, Vec2 from, Vec2 to);
