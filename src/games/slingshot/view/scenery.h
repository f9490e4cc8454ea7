/* A landscape behind the level and in front of it. It is painted in screen units and slides by its distance, but never
 * zooms, so that none of it is resampled. */
#pragma once

#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/lens.h"

typedef struct {
    float slide; /* world units that the view has moved to the right of the level's first one */
    float sink;  /* screen units by which the ground line is lower than usual */
    int variant; /* each has another stretch of the nearer land */
} Outlook;

Outlook sling_outlook(Framing framing, float first_x, int variant);

/* Leaves the canvas with no camera. */
void sling_draw_scenery(Canvas *canvas, const Landscape *land, Outlook outlook, float seconds);

/* Plants rooted along the ground line, which keep the level tied to the scenery. */
void sling_draw_verge(const Lens *lens, const Landscape *land);
