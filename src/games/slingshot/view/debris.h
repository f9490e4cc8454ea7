/* What a blow leaves in the air: chunks that tumble and bounce on the ground, puffs of dust and fire, ghosts, and the
 * star of the blow itself. Places are in art units and times are ticks. When a pool is full, the oldest gives way. */
#pragma once

#include "games/slingshot/view/lens.h"

enum { MAX_CHUNKS = 36, MAX_PUFFS = 56, MAX_FLASHES = 4, MAX_GHOSTS = 4 };

typedef struct {
    const Asset *art;
    Vec2 at, velocity;
    float size, angle, spin;
    int ticks_left;
} Chunk;

typedef struct {
    Vec2 at, velocity;
    float radius;
    Color color; /* for a fiery one, of the smoke that it cools to */
    bool fiery;
    bool in_front; /* of the blocks */
    int life, ticks_left;
} Puff;

typedef struct {
    Vec2 at;
    float radius;
    int ticks_left;
} Flash;

/* A beaten pig, on its way up. */
typedef struct {
    Vec2 from;
    float size;
    int ticks_left;
} Ghost;

/* Starts as {0}. */
typedef struct {
    Chunk chunks[MAX_CHUNKS];
    Puff puffs[MAX_PUFFS];
    Flash flashes[MAX_FLASHES];
    Ghost ghosts[MAX_GHOSTS];
    int next_chunk, next_puff, next_flash, next_ghost;
} Debris;

void sling_throw_chunk(Debris *debris, Random *random, const Asset *art, float size, Vec2 at, Vec2 velocity);

/* `count` puffs like this one, which spread all round from it at up to `speed`. */
void sling_blow_puffs(Debris *debris, Random *random, Puff like, int count, float speed);

void sling_flash(Debris *debris, Vec2 at, float radius);
void sling_raise_ghost(Debris *debris, Vec2 from, float size);

void sling_move_debris(Debris *debris);
void sling_draw_debris(const Lens *lens, const Debris *debris, float alpha);
