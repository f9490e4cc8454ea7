/* The arcade's name in letters that hop in turn, under bunting. */
#pragma once

#include "media/drawing/canvas.h"

void draw_logo(Canvas *canvas, Vec2 bottom, float seconds);
