/* Pools, their waves, and the spray of what falls in. */
#pragma once

#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/lens.h"
#include "media/effects/effects.h"

/* Behind and in front of the bodies. `swell` is NULL for calm water. */
void sling_draw_pools(const Lens *lens, const Landscape *land, const Layout *layout, const Swell *swell, float seconds);

/* `at` is on the surface, in art units, and `force` runs from 0 to 1. */
void sling_splash(Effects *effects, Vec2 at, float force);
