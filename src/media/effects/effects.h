/* How a view answers events: particles, floating numbers, sounds, shake, flash and hit-stop. The app
 * advances them once a tick, and applies the player's comfort settings. */
#pragma once

#include "base/random.h"
#include "media/audio/sound.h"
#include "media/drawing/sprite.h"

typedef struct Effects Effects;

typedef enum {
    PARTICLE_DOT,    /* a disc that shrinks */
    PARTICLE_PUFF,   /* a cloud that grows and fades: dust, smoke */
    PARTICLE_GLOW,   /* soft light */
    PARTICLE_SPARK,  /* a streak along its path */
    PARTICLE_CHIP,   /* a spinning shard */
    PARTICLE_RING,   /* widens to its size */
    PARTICLE_SPRITE, /* `art`, spinning; `size` is its radius and the colours tint it */
} ParticleShape;

/* Places are in the units that effects_draw is called in; times are ticks. Each particle's speed, size and
 * life vary a little around the values given. */
typedef struct {
    ParticleShape shape;
    const Asset *art;
    int count; /* 0 is 1 */
    Vec2 at;
    float scatter;   /* radius within which they start */
    float speed;     /* units a tick */
    float direction; /* radians */
    float spread;    /* the angle that they fan over; 0 is all round */
    Vec2 drift;      /* added to every velocity */
    float gravity;
    float drag; /* share of speed lost each tick */
    float spin;
    float size; /* radius */
    int life;
    Color color, other_color; /* each takes a mix of the two, if both are given */
    int layer;                /* 0 is LAYER_EFFECTS */
} Burst;

void effects_burst(Effects *effects, Burst burst);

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
