/* Frames a second, and the work of the slowest, over the last half second. */
#pragma once

#include "media/drawing/canvas.h"

/* Starts as {0}. */
typedef struct {
    double period_start, slowest_so_far;
    int frames_so_far;
    double rate, slowest;
} FpsBoard;

/* The times at which a frame's work began and ended, in seconds. */
void fps_board_count(FpsBoard *board, double start, double end);

void fps_board_draw(const FpsBoard *board, Canvas *canvas);
