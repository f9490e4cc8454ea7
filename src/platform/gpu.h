/* Painting on a GPU: every paint becomes triangles for SDL_RenderGeometry. */
#pragma once

#include "platform/paint.h"

#include <SDL.h>

void gpu_begin(SDL_Renderer *renderer);

/* `points` are the polygon's own, if the paint is one. */
void gpu_paint(SDL_Renderer *renderer, const Paint *paint, const Vec2 *points);
