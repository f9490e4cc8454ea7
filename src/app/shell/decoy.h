/* What the boss key shows: a word processor with a dull report in it. Any typing goes on with the report. */
#pragma once

#include "media/drawing/canvas.h"
#include "platform/window_event.h"

/* Starts as {0}. */
typedef struct {
    bool shown;
    bool hides_window; /* after its first frame */
    int typed;         /* key presses, less those taken back */
} Decoy;

const char *decoy_title(void);
void decoy_type(Decoy *decoy, const WindowEvent *event);
void decoy_draw(const Decoy *decoy, Canvas *canvas);
