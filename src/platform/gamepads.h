/* Gamepads as they come and go. Sticks and triggers are turned into presses and releases, past a dead zone
 * wide enough for a worn stick. */
#pragma once

#include "platform/window_event.h"

#include <SDL.h>

/* Looking for devices takes a while, so it is left until the first picture is up. */
void gamepads_start(void);
void gamepads_stop(void);

bool gamepads_present(void);

/* Of the one that was last plugged in or pressed, which prompts follow. */
SDL_GameControllerType gamepads_type_in_hand(void);

/* True if SDL's event is one that the app should hear of. */
bool gamepads_translate(const SDL_Event *source, WindowEvent *event);
