/* How a view answers events: particles, floating numbers, sounds, shake, flash and hit-stop. The app
 * advances them once a tick, and applies the player's comfort settings. */
#pragma once

#include "base/random.h"
#include "media/audio/sound.h"
#include "media/drawing/sprite.h"

typedef struct Effects Effects;

typedef struct Particle Particle;

/* A game may add kinds of its own to those below. */
typedef struct {
    /* `at` is its place in this frame, and `t` runs from 0 to 1 over its life. */
    void (*draw)(Canvas *canvas, const Particle *particle, Vec2 at, float t);
    void (*stir)(Particle *particle, Effects *effects); /* optional: on each tick, once it has moved */
    int most;                                           /* at once, or the oldest gives way; 0 is no limit of its own */
} ParticleKind;

extern const ParticleKind particle_dot;    /* a disc that shrinks */
extern const ParticleKind particle_puff;   /* a cloud that grows and fades: dust, smoke */
extern const ParticleKind particle_glow;   /* soft light */
extern const ParticleKind particle_spark;  /* a streak along its path */
extern const ParticleKind particle_chip;   /* a tumbling shard */
extern const ParticleKind particle_ring;   /* widens to its size */
extern const ParticleKind particle_sprite; /* `art`; `size` is its radius and the colours tint it */

/* Places are in the units that effects_draw is called in; times are ticks. */
struct Particle {
    const ParticleKind *kind;
    const Asset *art;
    Vec2 at, velocity;
    float gravity;
    float drag; /* share of speed lost each tick */
    float angle, spin, size;
    float art_scale; /* one for a whole burst, so that it shares a picture */
    int age, life;   /* it waits unseen while its age is negative */
    Color color;
    int layer; /* 0 is LAYER_EFFECTS */
};

void effects_add(Effects *effects, Particle particle);

/* Particles whose speed, size and life vary a little around the values given. */
typedef struct {
    const ParticleKind *kind; /* NULL is a dot */
    const Asset *art;
    int count; /* 0 is 1 */
    Vec2 at;
    float scatter;   /* radius within which they start */
    float speed;     /* units a tick */
    float direction; /* radians */
    float spread;    /* the angle that they fan over; 0 is all round */
    Vec2 drift;      /* added to every velocity */
    float gravity;
    float drag, spin;
    float size; /* radius */
    int life;
    Color color, other_color; /* each takes a mix of the two, if both are given */
    int layer;
} Burst;

void effects_burst(Effects *effects, Burst burst);
void effects_ring(Effects *effects, Vec2 at, float radius, int life, Color color);

/* Text that pops up, rises and fades. Its size is in screen units, whatever the zoom. */
void effects_float_text(Effects *effects, Vec2 at, const char *text, float size, Color color);

/* Silent in demos and thumbnails. */
void effects_sound(Effects *effects, const Asset *effect, SoundStyle style);

/* `strength` is in screen units. Views add effects_shake_offset to their camera. */
void effects_shake(Effects *effects, float strength);
Vec2 effects_shake_offset(const Effects *effects);

/* Covers the screen with a colour that fades from its alpha to nothing. */
void effects_flash(Effects *effects, Color color);

/* Holds the rules still for a few ticks. */
void effects_hit_stop(Effects *effects, int ticks);

/* The view's own random numbers, apart from the rules'. */
Random *effects_random(Effects *effects);

/* Draws particles and floating text under the canvas's current camera. */
void effects_draw(const Effects *effects, Canvas *canvas, float alpha);
