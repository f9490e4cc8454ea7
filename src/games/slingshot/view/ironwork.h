/* The parts that machines are made of. They are painted and riveted, so that a player can tell what never breaks. */
#pragma once

#include "games/slingshot/view/lens.h"

/* On the current layer, in art units. */
void sling_draw_ironwork(const Lens *lens, Shape shape, Vec2 at, float angle, Vec2 size);
