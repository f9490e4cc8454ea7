/* The inside of a Window, shared by window.c and window_events.c. */
#pragma once

#include "platform/window.h"

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    Painter *painter;
    Control wheel_to_release; /* a notch is a press followed at once by a release */

    bool vanished;
    SDL_Point size_before_vanishing;
    Uint32 flags_before_vanishing;
};

/* Gives a vanished window its looks back. */
void window_restore_looks(Window *window);
