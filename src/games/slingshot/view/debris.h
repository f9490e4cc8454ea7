/* What a blow leaves in the air: chunks that tumble and bounce on the ground, puffs of dust and fire, ghosts, and the
 * star of the blow itself. Places are in art units and times are ticks. */
#pragma once

#include "games/slingshot/view/lens.h"
#include "media/effects/effects.h"

typedef struct {
    float radius;
    Color color; /* for a fiery one, of the smoke that it cools to */
    bool fiery;
    bool in_front; /* of the blocks */
    int life;
} Puff;

void sling_throw_chunk(Effects *effects, const Asset *art, float size, Vec2 at, Vec2 velocity);

/* `count` puffs like this one, which spread all round at up to `speed`. */
void sling_blow_puffs(Effects *effects, Vec2 at, Puff like, int count, float speed);

void sling_flash(Effects *effects, Vec2 at, float radius);

/* A beaten pig, on its way up. */
void sling_raise_ghost(Effects *effects, Vec2 from, float size);
