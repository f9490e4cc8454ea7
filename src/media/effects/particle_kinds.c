/* The kinds of particle that every game has. */
#include "media/drawing/shapes.h"
#include "media/effects/effects.h"

static float ending(float t) { return fraction(t, 0.7f, 1); }

static void draw_dot(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    draw_circle(canvas, at, particle->size * (1 - t * t), particle->color);
}

static void draw_light(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    draw_glow(canvas, at, particle->size, 1, color_fade(particle->color, 1 - t));
}

static void draw_spark(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    draw_tapered_line(canvas, at, vec_sub(at, vec_scale(particle->velocity, 2.5f)), 2 * particle->size * (1 - t), 0,
                      particle->color);
}

static void draw_wave(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    draw_ring(canvas, at, particle->size * (0.2f + 0.8f * ease_out(t)), particle->size * 0.14f * (1 - t),
              color_fade(particle->color, 1 - t * t));
}

static void draw_chip(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    const Vec2 along = vec_polar(particle->angle, particle->size * (1 - ending(t)));
    /* The width comes and goes as if the shard tumbled. */
    const Vec2 across = vec_scale(vec_perpendicular(along), 0.25f + 0.45f * fabsf(sine(particle->angle * 1.7f)));
    const Vec2 corners[] = {vec_add(at, along), vec_add(at, across), vec_sub(at, vec_scale(along, 0.8f)),
                            vec_sub(vec_sub(at, across), vec_scale(along, 0.3f))};
    draw_polygon(canvas, corners, COUNT_OF(corners), particle->color);
}

/* A cloud of five lobes. */
static void draw_puff(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    enum { LOBES = 5, POINTS_PER_LOBE = 5 };
    static const float lobe[POINTS_PER_LOBE] = {0.76f, 0.96f, 1.06f, 1.06f, 0.96f};
    static const float lobe_sizes[LOBES] = {1.1f, 0.9f, 1.05f, 1, 0.88f};
    Vec2 outline[LOBES * POINTS_PER_LOBE];
    const Vec2 turn = vec_polar(TAU / (LOBES * POINTS_PER_LOBE), 1);
    Vec2 spoke = vec_polar(particle->angle + t, particle->size * (0.5f + 0.7f * ease_out(t)));
    for (int i = 0; i < COUNT_OF(outline); i++) {
        const float reach = lobe[i % POINTS_PER_LOBE] * (i % POINTS_PER_LOBE ? lobe_sizes[i / POINTS_PER_LOBE] : 1);
        outline[i] = vec_add(at, vec_scale(spoke, reach));
        spoke = vec_turn(spoke, turn);
    }
    draw_polygon(canvas, outline, COUNT_OF(outline), color_fade(particle->color, 1 - t));
}

static void draw_art(Canvas *canvas, const Particle *particle, Vec2 at, float t) {
    const Vec2 size = vec_scale(art_size(particle->art), particle->art_scale);
    const float swell = 2 * particle->size / max_float(size.x, size.y) - 1;
    draw_sprite(canvas, particle->art, at,
                (SpriteStyle){.size = particle->art_scale,
                              .swell = {swell, swell},
                              .angle = particle->angle,
                              .fade = ending(t),
                              .tint = particle->color});
}

const ParticleKind particle_dot = {.draw = draw_dot};
const ParticleKind particle_puff = {.draw = draw_puff};
const ParticleKind particle_glow = {.draw = draw_light};
const ParticleKind particle_spark = {.draw = draw_spark};
const ParticleKind particle_chip = {.draw = draw_chip};
const ParticleKind particle_ring = {.draw = draw_wave};
const ParticleKind particle_sprite = {.draw = draw_art};
