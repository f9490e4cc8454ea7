/* The particles and floating text behind effects.h. When a pool is full, new ones take the place of old. */
#pragma once

#include "media/effects/effects.h"

enum { MAX_PARTICLES = 900, MAX_FLOATING_TEXTS = 32 };

typedef struct {
    char text[64];
    Vec2 at;
    float size;
    Color color;
    int age;
} FloatingText;

typedef struct {
    Particle list[MAX_PARTICLES];
    int count;
    FloatingText texts[MAX_FLOATING_TEXTS];
    int text_count;
} Particles;

Particle particle_of_burst(const Burst *burst, Random *random);
void particles_add(Particles *particles, Particle particle, Random *random);
void particles_add_text(Particles *particles, Vec2 at, const char *text, float size, Color color);
void particles_tick(Particles *particles, Effects *effects);
void particles_draw(const Particles *particles, Canvas *canvas, float alpha);
