/* Painting on a GPU: every paint becomes triangles for SDL_RenderGeometry. */
#pragma once

#include "platform/paint.h"

#include <SDL.h>

void gpu_paint(SDL_Renderer *renderer, PaintList list);
