/* Birds and pigs. Their bodies are art; their eyes, mouths and wings are drawn, so that they can blink, watch,
 * flinch and gloat. Places are on the stage. */
#pragma once

#include "games/slingshot/view/stage.h"

typedef enum { MOOD_CALM, MOOD_ALERT, MOOD_FLINCH, MOOD_GLOAT } Mood;

typedef struct {
    Vec2 at;
    float angle;  /* clockwise */
    float squash; /* wider and lower above 0 */
    Mood mood;
    Vec2 watching;
    float clock; /* seconds; give each creature its own offset, or they blink together */
} Pose;

typedef struct {
    const char *name, *ability; /* marked with N_ */
    const Asset *art, *cry;
    Color color, shade, ink;
    Vec2 eyes[2]; /* in the art's units from its middle; the far one first */
    float eye_radius;
} Plumage;

extern const Plumage sling_plumages[FLYER_KIND_COUNT];

/* As drawn, which is a little more than it has in the physics. */
float sling_bird_radius(BirdKind kind);

/* `flap` is how hard the wing beats, 0..1; `glow` washes the body toward white. */
void sling_draw_bird(Canvas *canvas, BirdKind kind, Pose pose, float radius, float flap, float glow);

void sling_draw_pig(Canvas *canvas, Shape shape, Pose pose, Vec2 size, int wear_stage);
