/* The meadow, the glacier and the quarry: sky, distant land, ground and fixed walls. */
#pragma once

#include "games/slingshot/rules/campaign.h"
#include "games/slingshot/view/stage.h"

typedef struct {
    Color top, middle, low, sun, cloud;
    Color haze; /* over the distant land */
    Vec2 sun_at;
} Sky;

typedef struct {
    const char *name; /* marked with N_ */
    const Asset *tune;
    Color accent;
    Sky early, late; /* at its first level and its last */
    float hour;      /* 0..1, from the one to the other */
    const Asset *sun, *sky_sight;
    bool starry;
    const Asset *far, *middle, *near, *edge, *tuft, *prop;
    Color soil, soil_shade, soil_light;
} Landscape;

extern const Landscape sling_landscapes[REGION_COUNT];

/* The day wears on through each region's levels. */
Landscape sling_landscape_at(int level_index);

/* In screen units. The land slides with the framing, each layer by its distance. */
void sling_draw_backdrop(Canvas *canvas, const Landscape *land, Framing framing, float seconds);

/* These are drawn under the stage's camera. */
void sling_draw_ground(Canvas *canvas, const Landscape *land);
/* `chance`, 0..1, picks its size and shade. */
void sling_draw_pebble(Canvas *canvas, const Landscape *land, Vec2 at, float chance);
void sling_draw_walls(Canvas *canvas, const Landscape *land, const Piece *pieces, int piece_count);
