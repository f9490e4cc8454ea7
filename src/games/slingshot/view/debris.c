#include "games/slingshot/view/debris.h"

#include "games/slingshot/assets.h"
#include "media/drawing/palette.h"

enum { CHUNK_TICKS = 62, CHUNK_FADING_TICKS = 10, FLASH_TICKS = 6, GHOST_TICKS = 46 };

/* Art units and ticks. */
static const float chunk_gravity = 0.42f, chunk_bounce = 0.42f, chunk_floor = -4;
static const float puff_drag = 0.1f, puff_lift = 0.05f;
static const float puff_art_radius = 46, flash_art_radius = 60;

void sling_throw_chunk(Debris *debris, Random *random, const Asset *art, float size, Vec2 at, Vec2 velocity) {
    Chunk *chunk = &debris->chunks[debris->next_chunk];
    debris->next_chunk = (debris->next_chunk + 1) % MAX_CHUNKS;
    *chunk = (Chunk){art, at, velocity, .size = size};
    chunk->angle = random_float(random, -0.6f, 0.6f);
    chunk->spin = random_float(random, -0.24f, 0.24f);
    chunk->ticks_left = random_int(random, CHUNK_TICKS * 3 / 4, CHUNK_TICKS);
}

void sling_blow_puffs(Debris *debris, Random *random, Puff like, int count, float speed) {
    const float first_heading = random_float(random, 0, TAU);
    for (int i = 0; i < count; i++) {
        Puff *puff = &debris->puffs[debris->next_puff];
        debris->next_puff = (debris->next_puff + 1) % MAX_PUFFS;
        const Vec2 push =
            vec_polar(first_heading + TAU * (float)i / (float)count, speed * random_float(random, 0.5f, 1));
        *puff = like;
        puff->at = vec_add(like.at, vec_scale(push, 3));
        puff->velocity = vec_add(like.velocity, push);
        puff->radius *= random_float(random, 0.7f, 1.1f);
        puff->life = puff->ticks_left = random_int(random, like.life * 3 / 5, like.life);
    }
}

void sling_flash(Debris *debris, Vec2 at, float radius) {
    debris->flashes[debris->next_flash] = (Flash){at, radius, FLASH_TICKS};
    debris->next_flash = (debris->next_flash + 1) % MAX_FLASHES;
}

void sling_raise_ghost(Debris *debris, Vec2 from, float size) {
    debris->ghosts[debris->next_ghost] = (Ghost){from, size, GHOST_TICKS};
    debris->next_ghost = (debris->next_ghost + 1) % MAX_GHOSTS;
}

static void move_chunk(Chunk *chunk) {
    chunk->ticks_left--;
    chunk->velocity.y += chunk_gravity;
    if (chunk->at.y + chunk->velocity.y > chunk_floor && chunk->velocity.y > 0) {
        chunk->velocity = vec(chunk->velocity.x * 0.6f, -chunk->velocity.y * chunk_bounce);
        chunk->spin *= 0.5f;
    }
    chunk->at = vec_add(chunk->at, chunk->velocity);
    chunk->angle += chunk->spin;
}

static void move_puff(Puff *puff) {
    puff->ticks_left--;
    puff->velocity =
        vec_scale(vec(puff->velocity.x, puff->velocity.y - puff_lift * (puff->fiery ? 5 : 1)), 1 - puff_drag);
    puff->at = vec_add(puff->at, puff->velocity);
    /* Dust rolls along the ground instead of going into it. */
    puff->at.y = min_float(puff->at.y, -puff->radius / 2);
}

void sling_move_debris(Debris *debris) {
    for (int i = 0; i < MAX_CHUNKS; i++) {
        if (debris->chunks[i].ticks_left > 0) {
            move_chunk(&debris->chunks[i]);
        }
    }
    for (int i = 0; i < MAX_PUFFS; i++) {
        if (debris->puffs[i].ticks_left > 0) {
            move_puff(&debris->puffs[i]);
        }
    }
    for (int i = 0; i < MAX_FLASHES; i++) {
        count_down(&debris->flashes[i].ticks_left);
    }
    for (int i = 0; i < MAX_GHOSTS; i++) {
        count_down(&debris->ghosts[i].ticks_left);
    }
}

static void draw_chunk(const Lens *lens, const Chunk *chunk, float alpha) {
    const float fade = 1 - fraction((float)chunk->ticks_left - alpha, 0, CHUNK_FADING_TICKS);
    sling_draw_art(lens, chunk->art, vec_add(chunk->at, vec_scale(chunk->velocity, alpha - 1)),
                   (SpriteStyle){.size = chunk->size, .angle = chunk->angle, .fade = fade});
}

/* Shells of fire, each inside the one before. The hottest burns out first, and the last to go leaves the smoke. */
static void draw_flames(const Lens *lens, Vec2 at, float size, float age) {
    static const struct {
        Color color;
        float size, end;
    } shells[] = {{HEX(0xff5a3c), 1.04f, 0.5f}, {HEX(0xffa838), 0.84f, 0.47f}, {HEX(0xfff6b8), 0.58f, 0.4f}};
    for (int i = 0; i < COUNT_OF(shells) && age < shells[i].end; i++) {
        const float burnt = fraction(age, shells[i].end - 0.2f, shells[i].end);
        canvas_layer(lens->canvas, LAYER_EFFECTS - COUNT_OF(shells) + i);
        sling_stamp(lens, &slingshot_art_flame, at,
                    (SpriteStyle){.size = size * shells[i].size * (1.01f - burnt * burnt), .tint = shells[i].color});
    }
}

/* A puff stays solid, and goes by shrinking: many faint ones on each other would be a fog. */
static void draw_puff(const Lens *lens, const Puff *puff, float alpha) {
    const float age = fraction((float)(puff->life - puff->ticks_left) + alpha, 0, (float)puff->life + 1);
    const float ending = fraction(age, 0.35f, 1);
    const float grown = lerp(0.5f, 1, ease_out(fraction(age, 0, 0.25f))) * (1.01f - ending * ending);
    const float size = grown * puff->radius / puff_art_radius;
    const Vec2 at = vec_add(puff->at, vec_scale(puff->velocity, alpha - 1));
    if (puff->fiery) {
        draw_flames(lens, at, size, age);
    }
    if (!puff->fiery || age > 0.3f) {
        canvas_layer(lens->canvas, puff->in_front ? LAYER_POPS : LAYER_DUST);
        sling_stamp(lens, &slingshot_art_puff, at, (SpriteStyle){.size = size, .tint = puff->color});
    }
}

static void draw_ghost(const Lens *lens, const Ghost *ghost, float alpha) {
    const float age = 1 - fraction((float)ghost->ticks_left - alpha, 0, GHOST_TICKS);
    const Vec2 at = vec(ghost->from.x + 9 * sine(age * 9), ghost->from.y - 12 * ghost->size - 70 * age);
    sling_stamp(lens, &slingshot_art_pig_departing, at,
                (SpriteStyle){.size = ghost->size, .fade = fraction(age, 0.7f, 1)});
}

void sling_draw_debris(const Lens *lens, const Debris *debris, float alpha) {
    canvas_layer(lens->canvas, LAYER_CHUNKS);
    for (int i = 0; i < MAX_CHUNKS; i++) {
        if (debris->chunks[i].ticks_left > 0) {
            draw_chunk(lens, &debris->chunks[i], alpha);
        }
    }
    for (int i = 0; i < MAX_PUFFS; i++) {
        const Puff *puff = &debris->puffs[(debris->next_puff + i) % MAX_PUFFS];
        if (puff->ticks_left > 0) {
            draw_puff(lens, puff, alpha);
        }
    }
    canvas_layer(lens->canvas, LAYER_POPS);
    for (int i = 0; i < MAX_GHOSTS; i++) {
        if (debris->ghosts[i].ticks_left > 0) {
            draw_ghost(lens, &debris->ghosts[i], alpha);
        }
    }
    for (int i = 0; i < MAX_FLASHES; i++) {
        const Flash *flash = &debris->flashes[i];
        const float size = flash->radius / flash_art_radius * (flash->ticks_left > 2 ? 1 : 0.6f);
        if (flash->ticks_left > 0) {
            canvas_layer(lens->canvas, size > 1.7f ? LAYER_EFFECTS : LAYER_BIRDS - 1);
            sling_stamp(lens, &slingshot_art_impact, flash->at, (SpriteStyle){.size = size});
        }
    }
}
