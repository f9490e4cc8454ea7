#include "media/effects/particles.h"

#include "media/drawing/draw_list.h"
#include "media/drawing/lettering.h"
#include "media/drawing/palette.h"
#include "media/drawing/shapes.h"

#include <string.h>

enum { DEFAULT_LIFE = 30, TEXT_LIFE = 54 };

static Particle new_particle(const Burst *burst, Random *random) {
    const bool alone = burst->count <= 1;
    const float fan = burst->spread > 0 ? burst->spread : TAU;
    const float heading = burst->direction + random_float(random, -fan / 2, fan / 2);
    const float speed = burst->speed * random_float(random, alone ? 1 : 0.4f, 1.15f);
    const float scatter_angle = random_float(random, 0, TAU);
    const float scatter = burst->scatter * sqrtf(random_float(random, 0, 1));
    Particle particle = {
        .shape = burst->shape,
        .art = burst->art,
        .at = vec_add(burst->at, vec_polar(scatter_angle, scatter)),
        .velocity = vec_add(burst->drift, vec_polar(heading, speed)),
        .gravity = burst->gravity,
        .drag = burst->drag,
        .angle = burst->shape == PARTICLE_SPRITE && burst->spin == 0 ? 0 : scatter_angle,
        .layer = burst->layer ? burst->layer : LAYER_EFFECTS,
        .color = burst->color ? burst->color : COLOR_WHITE,
    };
    particle.spin =
        (burst->spin == 0 && burst->shape == PARTICLE_CHIP ? 0.3f : burst->spin) * random_float(random, -1, 1);
    particle.size = burst->size * (alone ? 1 : random_float(random, 0.65f, 1.2f));
    particle.life = max_int(1, (int)((float)(burst->life > 0 ? burst->life : DEFAULT_LIFE) *
                                     (alone ? 1 : random_float(random, 0.7f, 1.2f))));
    if (burst->other_color) {
        particle.color = color_mix(particle.color, burst->other_color, random_float(random, 0, 1));
    }
    if (burst->art) {
        const Vec2 size = art_size(burst->art);
        const float radius = max_float(size.x, size.y) / 2;
        particle.size = particle.size > 0 ? particle.size : radius;
        particle.art_scale = exp2f(ceilf(log2f(burst->size > 0 ? burst->size / radius : 1) * 2) / 2);
    }
    return particle;
}

void particles_add(Particles *particles, const Burst *burst, Random *random) {
    for (int i = 0; i < clamp_int(burst->count, 1, MAX_PARTICLES); i++) {
        const int slot =
            particles->count < MAX_PARTICLES ? particles->count++ : random_int(random, 0, MAX_PARTICLES / 2);
        particles->list[slot] = new_particle(burst, random);
    }
}

static void drop_oldest_text(Particles *particles) {
    memmove(particles->texts, particles->texts + 1, (size_t)--particles->text_count * sizeof(FloatingText));
}

void particles_add_text(Particles *particles, Vec2 at, const char *text, float size, Color color) {
    if (particles->text_count == MAX_FLOATING_TEXTS) {
        drop_oldest_text(particles);
    }
    FloatingText *added = &particles->texts[particles->text_count++];
    *added = (FloatingText){.at = at, .size = size, .color = color};
    text_copy(added->text, sizeof added->text, text);
}

void particles_tick(Particles *particles) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->list[i];
        particle.velocity =
            vec_scale(vec(particle.velocity.x, particle.velocity.y + particle.gravity), 1 - particle.drag);
        particle.at = vec_add(particle.at, particle.velocity);
        particle.angle += particle.spin;
        if (++particle.age < particle.life) {
            particles->list[kept++] = particle;
        }
    }
    particles->count = kept;
    for (int i = 0; i < particles->text_count; i++) {
        particles->texts[i].age++;
    }
    while (particles->text_count > 0 && particles->texts[0].age >= TEXT_LIFE) {
        drop_oldest_text(particles);
    }
}

static void draw_chip(Canvas *canvas, const Particle *particle, Vec2 at, float size) {
    const Vec2 along = vec_polar(particle->angle, size);
    /* The width comes and goes as if the shard tumbled. */
    const Vec2 across = vec_scale(vec_perpendicular(along), 0.25f + 0.45f * fabsf(sine(particle->angle * 1.7f)));
    const Vec2 corners[] = {vec_add(at, along), vec_add(at, across), vec_sub(at, vec_scale(along, 0.8f)),
                            vec_sub(vec_sub(at, across), vec_scale(along, 0.3f))};
    draw_polygon(canvas, corners, COUNT_OF(corners), particle->color);
}

/* A cloud of five lobes. */
static void draw_puff(Canvas *canvas, Vec2 at, float angle, float radius, Color color) {
    enum { LOBES = 5, POINTS_PER_LOBE = 5 };
    static const float lobe[POINTS_PER_LOBE] = {0.76f, 0.96f, 1.06f, 1.06f, 0.96f};
    static const float lobe_sizes[LOBES] = {1.1f, 0.9f, 1.05f, 1, 0.88f};
    Vec2 outline[LOBES * POINTS_PER_LOBE];
    const Vec2 turn = vec_polar(TAU / (LOBES * POINTS_PER_LOBE), 1);
    Vec2 spoke = vec_polar(angle, radius);
    for (int i = 0; i < COUNT_OF(outline); i++) {
        const float reach = lobe[i % POINTS_PER_LOBE] * (i % POINTS_PER_LOBE ? lobe_sizes[i / POINTS_PER_LOBE] : 1);
        outline[i] = vec_add(at, vec_scale(spoke, reach));
        spoke = vec_turn(spoke, turn);
    }
    draw_polygon(canvas, outline, COUNT_OF(outline), color);
}

static void draw_art_particle(Canvas *canvas, const Particle *particle, Vec2 at, float ending) {
    const Vec2 size = vec_scale(art_size(particle->art), particle->art_scale);
    const float swell = 2 * particle->size / max_float(size.x, size.y) - 1;
    draw_sprite(canvas, particle->art, at,
                (SpriteStyle){.size = particle->art_scale,
                              .swell = {swell, swell},
                              .angle = particle->angle,
                              .fade = ending,
                              .tint = particle->color});
}

static void draw_particle(Canvas *canvas, const Particle *particle, float alpha) {
    const float t = clamp(((float)particle->age + alpha - 1) / (float)particle->life, 0, 1);
    const Vec2 at = particle->age > 0 ? vec_add(particle->at, vec_scale(particle->velocity, alpha - 1)) : particle->at;
    const float size = particle->size;
    const float ending = fraction(t, 0.7f, 1);
    switch (particle->shape) {
    case PARTICLE_DOT:
        draw_circle(canvas, at, size * (1 - t * t), particle->color);
        break;
    case PARTICLE_PUFF:
        draw_puff(canvas, at, particle->angle + t, size * (0.5f + 0.7f * ease_out(t)),
                  color_fade(particle->color, 1 - t));
        break;
    case PARTICLE_GLOW:
        draw_glow(canvas, at, size, 1, color_fade(particle->color, 1 - t));
        break;
    case PARTICLE_SPARK:
        draw_tapered_line(canvas, at, vec_sub(at, vec_scale(particle->velocity, 2.5f)), 2 * size * (1 - t), 0,
                          particle->color);
        break;
    case PARTICLE_CHIP:
        draw_chip(canvas, particle, at, size * (1 - ending));
        break;
    case PARTICLE_RING:
        draw_ring(canvas, at, size * (0.2f + 0.8f * ease_out(t)), size * 0.14f * (1 - t),
                  color_fade(particle->color, 1 - t * t));
        break;
    case PARTICLE_SPRITE:
        draw_art_particle(canvas, particle, at, ending);
        break;
    }
}

/* An older text gives way upward to the newer ones. */
static void lift_clear_of(const Rect *newer, int count, Rect *place) {
    /* One lift may put it on a text that it had cleared. */
    for (int round = 0, lifts = 0; round <= lifts && round < count; round++) {
        for (int i = 0; i < count; i++) {
            if (rects_overlap(newer[i], *place)) {
                place->y = newer[i].y - place->h - 1;
                lifts = round + 1;
            }
        }
    }
}

/* Text that belongs to something in view is read whole. */
static void keep_in_view(Rect view, Vec2 origin, Rect *place) {
    if (rect_contains(view, origin)) {
        const Rect room = rect_grow(view, -6);
        place->x = clamp(place->x, room.x, room.x + room.w - place->w);
        place->y = max_float(place->y, room.y);
    }
}

static void draw_floating_texts(const Particles *particles, Canvas *canvas, float alpha) {
    const Projection view = canvas->view;
    const float art_scale = canvas->art_scale;
    canvas_layer(canvas, LAYER_HUD - 1);
    canvas_no_camera(canvas);
    Rect taken[MAX_FLOATING_TEXTS];
    for (int i = 0; i < particles->text_count; i++) {
        const FloatingText *text = &particles->texts[particles->text_count - 1 - i];
        const float t = min_float(((float)text->age + alpha) / TEXT_LIFE, 1);
        const Vec2 pixel = vec_add(vec_scale(text->at, view.scale), view.offset);
        const Vec2 at = vec_scale(vec_sub(pixel, canvas->screen.offset), 1 / canvas->screen.scale);
        taken[i] = rect_around(vec(at.x, at.y - 46 * ease_out(t)), text_width(text->text, text->size), text->size);
        keep_in_view(canvas_visible(canvas), at, &taken[i]);
        lift_clear_of(taken, i, &taken[i]);
        /* It ends by shrinking: faded, the fill and its outline would blur into one dull colour. */
        const float swell = 0.6f * (ease_out_back(fraction(t, 0, 0.16f)) - 1) - fraction(t, 0.82f, 1);
        draw_text(canvas, rect_centre(taken[i]), text->text,
                  (TextStyle){text->size, text->color, COLOR_INK, ALIGN_CENTRE, .swell = swell});
    }
    canvas->view = view;
    canvas->art_scale = art_scale;
}

void particles_draw(const Particles *particles, Canvas *canvas, float alpha) {
    const int layer = canvas->layer;
    for (int i = 0; i < particles->count; i++) {
        canvas_layer(canvas, particles->list[i].layer);
        draw_particle(canvas, &particles->list[i], alpha);
    }
    draw_floating_texts(particles, canvas, alpha);
    canvas_layer(canvas, layer);
}
