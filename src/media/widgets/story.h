/* What the games' endings share. Both draw on the HUD's layer, and `seconds` is since they began to appear. */
#pragma once

#include "base/text.h"
#include "media/drawing/ornaments.h"
#include "media/widgets/layout.h"

/* It fades in, and has faded out by `until`. */
void draw_line_of_story(Canvas *canvas, Rect area, const char *text, float seconds, float until);

typedef struct {
    const char *label; /* translated */
    const Asset *icon;
    Phrase value;
} Total;

/* A row of cards that arrive one by one. */
void draw_totals(Canvas *canvas, Rect area, const Total *totals, int count, float seconds);
