/* A run drawn with no window and no player's data: as a new player would see it, with the default keys. */
#pragma once

#include "app/showing/showing.h"
#include "media/drawing/canvas_frame.h"

typedef struct {
    Showing *showing;
    Painter *painter;
    Canvas *canvas;
    Progress progress;
    KeyLabels labels;
} Studio;

/* Takes the run. */
Studio *studio_new(const Game *game, Run *run, int width, int height);
void studio_free(Studio *studio);

/* Paints the run's present tick. */
void studio_paint(Studio *studio);
