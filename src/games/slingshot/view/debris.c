#include "games/slingshot/view/debris.h"

#include "games/slingshot/assets.h"

enum { CHUNK_TICKS = 62, CHUNK_FADING_TICKS = 10, FLASH_TICKS = 6, GHOST_TICKS = 46 };

/* Art units and ticks. */
static const float chunk_gravity = 0.42f, chunk_bounce = 0.42f, chunk_floor = -4;
static const float puff_drag = 0.1f, dust_lift = 0.05f, fire_lift = 0.25f;
static const float puff_art_radius = 46, flash_art_radius = 60;

static void bounce(Particle *chunk, Effects *effects) {
    (void)effects;
    if (chunk->at.y > chunk_floor && chunk->velocity.y > 0) {
        const Vec2 from = vec_sub(chunk->at, chunk->velocity);
        chunk->velocity = vec(chunk->velocity.x * 0.6f, -chunk->velocity.y * chunk_bounce);
        chunk->at = vec_add(from, chunk->velocity);
        chunk->spin *= 0.5f;
    }
}

static void draw_chunk(Canvas *canvas, const Particle *chunk, Vec2 at, float t) {
    const float fade = 1 - fraction((1 - t) * (float)chunk->life, 0, CHUNK_FADING_TICKS);
    draw_sprite(canvas, chunk->art, at, (SpriteStyle){.size = chunk->size, .angle = chunk->angle, .fade = fade});
}

void sling_throw_chunk(Effects *effects, const Asset *art, float size, Vec2 at, Vec2 velocity) {
    static const ParticleKind kind = {draw_chunk, bounce, .most = 36};
    Particle chunk = {&kind, art, at, velocity, chunk_gravity, .size = size, .layer = LAYER_CHUNKS};
    chunk.angle = random_float(effects_random(effects), -0.6f, 0.6f);
    chunk.spin = random_float(effects_random(effects), -0.24f, 0.24f);
    chunk.life = random_int(effects_random(effects), CHUNK_TICKS * 3 / 4, CHUNK_TICKS);
    effects_add(effects, chunk);
}

/* Dust rolls along the ground instead of going into it. */
static void roll(Particle *puff, Effects *effects) {
    (void)effects;
    puff->at.y = min_float(puff->at.y, -puff->size / 2);
}

/* A puff stays solid, and goes by shrinking: many faint ones on each other would be a fog. */
static float puff_scale(const Particle *puff, float t) {
    const float ending = fraction(t, 0.35f, 1);
    return lerp(0.5f, 1, ease_out(fraction(t, 0, 0.25f))) * (1.01f - ending * ending) * puff->size / puff_art_radius;
}

/* Shells of fire, each inside the one before. The hottest burns out first, and the last to go leaves the smoke. */
static void draw_flames(Canvas *canvas, const Asset *art, Vec2 at, float size, float age) {
    static const struct {
        Color color;
        float size, end;
    } shells[] = {{HEX(0xff5a3c), 1.04f, 0.5f}, {HEX(0xffa838), 0.84f, 0.47f}, {HEX(0xfff6b8), 0.58f, 0.4f}};
    for (int i = 0; i < COUNT_OF(shells) && age < shells[i].end; i++) {
        const float burnt = fraction(age, shells[i].end - 0.2f, shells[i].end);
        canvas_layer(canvas, LAYER_EFFECTS - COUNT_OF(shells) + i);
        draw_stamp(canvas, art, at,
                   (SpriteStyle){.size = size * shells[i].size * (1.01f - burnt * burnt), .tint = shells[i].color});
    }
}

/* Fire is the puff that has flames for its art. */
static void draw_puff(Canvas *canvas, const Particle *puff, Vec2 at, float t) {
    const float size = puff_scale(puff, t);
    if (!puff->art || t > 0.3f) {
        draw_stamp(canvas, &slingshot_art_puff, at, (SpriteStyle){.size = size, .tint = puff->color});
    }
    if (puff->art) {
        draw_flames(canvas, puff->art, at, size, t);
    }
}

void sling_blow_puffs(Effects *effects, Vec2 at, Puff like, int count, float speed) {
    static const ParticleKind kind = {draw_puff, roll, .most = 56};
    Random *random = effects_random(effects);
    Particle puff = {&kind,
                     like.fiery ? &slingshot_art_flame : NULL,
                     .gravity = like.fiery ? -fire_lift : -dust_lift,
                     .drag = puff_drag,
                     .color = like.color,
                     .layer = like.in_front ? LAYER_POPS : LAYER_DUST};
    const float first_heading = random_float(random, 0, TAU);
    for (int i = 0; i < count; i++) {
        puff.velocity = vec_polar(first_heading + TAU * (float)i / (float)count, speed * random_float(random, 0.5f, 1));
        puff.at = vec_add(at, vec_scale(puff.velocity, 3));
        puff.size = like.radius * random_float(random, 0.7f, 1.1f);
        puff.life = random_int(random, like.life * 3 / 5, like.life);
        effects_add(effects, puff);
    }
}

static void draw_flash(Canvas *canvas, const Particle *flash, Vec2 at, float t) {
    (void)t;
    const float size = flash->size / flash_art_radius * (flash->age < FLASH_TICKS - 2 ? 1 : 0.6f);
    canvas_layer(canvas, size > 1.7f ? LAYER_EFFECTS : LAYER_BIRDS - 1);
    draw_stamp(canvas, &slingshot_art_impact, at, (SpriteStyle){.size = size});
}

void sling_flash(Effects *effects, Vec2 at, float radius) {
    static const ParticleKind kind = {draw_flash, .most = 4};
    effects_add(effects, (Particle){&kind, .at = at, .size = radius, .life = FLASH_TICKS});
}

static void draw_ghost(Canvas *canvas, const Particle *ghost, Vec2 from, float t) {
    const Vec2 at = vec(from.x + 9 * sine(t * 9), from.y - 12 * ghost->size - 70 * t);
    draw_stamp(canvas, &slingshot_art_pig_departing, at,
               (SpriteStyle){.size = ghost->size, .fade = fraction(t, 0.7f, 1)});
}

void sling_raise_ghost(Effects *effects, Vec2 from, float size) {
    static const ParticleKind kind = {draw_ghost, .most = 4};
    effects_add(effects, (Particle){&kind, .at = from, .size = size, .life = GHOST_TICKS, .layer = LAYER_POPS + 1});
}
