/* The window on Linux and Windows: its place on the desktop, and a loop that sleeps between frames. */
#include "core/input.h"
#include "platform/clock.h"
#include "platform/gamepads.h"
#include "platform/window_state.h"

#include <SDL_image.h>

enum { ICON_SIDE = 64 };

void window_set_hints(void) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
#ifdef __linux__
    /* Left to itself, SDL would fall back on a driver that shows nothing. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SDL_getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "x11",
                            SDL_HINT_DEFAULT);
#endif
}

/* Asking OpenGL would cost more than the rest of the start. */
bool window_has_gpu(void) {
#ifdef __linux__
    return file_exists("/dev/dri/renderD128") || file_exists("/dev/dri/renderD129") || file_exists("/dev/nvidiactl") ||
           file_exists("/dev/dxg");
#else
    return true;
#endif
}

SDL_Window *window_create_handle(WindowOptions options) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0 && (room.w < options.width || room.h < options.height)) {
        const PixelBox fitted = letterbox((PixelBox){0, 0, room.w * 9 / 10, room.h * 9 / 10});
        options.width = fitted.right - fitted.left;
        options.height = fitted.bottom - fitted.top;
    }
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                            options.height, flags);
}

static double seconds_per_frame(const Window *window) {
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 && mode.refresh_rate >= 24;
    return 1.0 / (known ? mode.refresh_rate : TICKS_PER_SECOND);
}

static void wait_for_event(int milliseconds) {
    /* With a gamepad plugged in, SDL's own wait would poll it a thousand times a second. */
    if (!gamepads_present()) {
        SDL_WaitEventTimeout(NULL, milliseconds);
        return;
    }
    for (int waited = 0; waited < milliseconds && !SDL_PollEvent(NULL); waited += PAD_POLL_MILLISECONDS) {
        SDL_Delay(PAD_POLL_MILLISECONDS);
    }
}

void window_run(Window *window, NextFrame (*frame)(App *app), App *app) {
    NextFrame next = frame(app);
    gamepads_start();
    for (double due = clock_seconds(); next != NEXT_FRAME_NEVER; next = frame(app)) {
        if (next != NEXT_FRAME_DUE) {
            wait_for_event(window_rest_milliseconds(next));
        }
        /* A driver may promise to wait for the display and not do so; then this still caps the rate. */
        const double period = seconds_per_frame(window) * (painter_waits_for_display(window->painter) ? 0.8 : 1);
        const double now = clock_seconds();
        due = due + period < now - period ? now : due + period;
        if (due > now) {
            SDL_Delay((Uint32)((due - now) * 1000 + 0.5));
        }
    }
}

void window_set_icon(Window *window, const char *svg) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)SDL_strlen(svg));
    SDL_Surface *icon = IMG_LoadSizedSVG_RW(stream, ICON_SIDE, ICON_SIDE);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    SDL_RWclose(stream);
}

void window_set_full_screen(Window *window, bool full_screen) {
    SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_place_typing(SDL_Rect field) { SDL_SetTextInputRect(&field); }

void window_minimise(Window *window) { SDL_MinimizeWindow(window->handle); }

void window_vanish(Window *window) {
    SDL_Window *handle = window->handle;
    if (SDL_SetWindowOpacity(handle, 0) != 0) {
        window_minimise(window);
        return;
    }
    window->vanished = true;
    window->flags_before_vanishing = SDL_GetWindowFlags(handle);
    SDL_SetWindowFullscreen(handle, 0);
    SDL_RestoreWindow(handle);
    SDL_GetWindowSize(handle, &window->size_before_vanishing.x, &window->size_before_vanishing.y);
    SDL_SetWindowBordered(handle, SDL_FALSE);
    SDL_SetWindowSize(handle, 1, 1);
}

void window_restore_looks(Window *window) {
    if (!window->vanished) {
        return;
    }
    SDL_Window *handle = window->handle;
    window->vanished = false;
    SDL_SetWindowBordered(handle, SDL_TRUE);
    SDL_SetWindowSize(handle, window->size_before_vanishing.x, window->size_before_vanishing.y);
    if (window->flags_before_vanishing & SDL_WINDOW_MAXIMIZED) {
        SDL_MaximizeWindow(handle);
    }
    window_set_full_screen(window, (window->flags_before_vanishing & SDL_WINDOW_FULLSCREEN) != 0);
    SDL_SetWindowOpacity(handle, 1);
}

void window_reappear(Window *window) {
    window_restore_looks(window);
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) {
        SDL_RestoreWindow(window->handle);
    }
}
