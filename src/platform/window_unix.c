/* What the window needs to know of Linux, and of a Mac. */
#include "platform/window_state.h"

#ifdef __linux__
/* Left to itself, SDL would fall back on a driver that shows nothing. */
void window_set_hints(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SDL_getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "x11",
                            SDL_HINT_DEFAULT);
}

/* Asking OpenGL would cost more than the rest of the start. */
bool window_has_gpu(void) {
    return file_exists("/dev/dri/renderD128") || file_exists("/dev/dri/renderD129") || file_exists("/dev/nvidiactl") ||
           file_exists("/dev/dxg");
}
#else
void window_set_hints(void) {}

bool window_has_gpu(void) { return true; }
#endif

float window_units_per_point(void) { return 1; }
