/* The best moment of a finished run, played again from a copy of it. */
#pragma once

#include "app/screens/sitting.h"

/* Starts as {0}. */
typedef struct {
    Showing *showing; /* NULL unless it is playing */
    Pacer pacer;
    int last_tick;
    float seconds;
} EncorePlayer;

/* Nothing plays if the run cannot be put back there. */
void encore_begin(EncorePlayer *player, Sitting *sitting, const Encore *encore);

/* It ends by itself. */
void encore_advance(EncorePlayer *player, float elapsed);

/* Covers the screen, and returns the room for buttons. */
Rect encore_draw(const EncorePlayer *player, Canvas *canvas, const Encore *encore);

void encore_end(EncorePlayer *player);
