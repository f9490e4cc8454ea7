/* Turns the time between frames, whatever the display's rate, into ticks of a sixtieth of a second. */
#pragma once

/* After a stall or a suspend the game goes on from where it was; it never catches up more than this. */
#define LONGEST_FRAME_SECONDS 0.07

/* Starts as {0}. Both are in ticks. */
typedef struct {
    double ahead;  /* of the picture; the simulation runs up to a tick early, so that input shows at once */
    double jitter; /* time put aside to keep one tick to each frame of a 60 Hz display */
} Pacer;

/* How many ticks to run for a frame. `speed` is 1 for real time. */
int pacer_advance(Pacer *pacer, double elapsed_seconds, double speed);

/* How far to draw from the previous tick to the current one. */
float pacer_alpha(const Pacer *pacer);
