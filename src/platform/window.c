#include "base/memory.h"
#include "base/translate.h"
#include "core/input.h"
#include "platform/clock.h"
#include "platform/gamepads.h"
#include "platform/window_state.h"

#include <SDL_image.h>

enum { ICON_SIDE = 64 };

/* Asking OpenGL would cost more than the rest of the start. */
static bool has_gpu(void) {
#ifdef __linux__
    return file_exists("/dev/dri/renderD128") || file_exists("/dev/dri/renderD129") || file_exists("/dev/nvidiactl") ||
           file_exists("/dev/dxg");
#else
    return true;
#endif
}

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Recess");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "0");
#ifdef __linux__
    /* Left to itself, SDL would fall back on a driver that shows nothing. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SDL_getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "x11",
                            SDL_HINT_DEFAULT);
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return fail(
            error, "%s",
            tr("there is no display; 'recess run parkour --bot --ticks 600 --screenshot parkour.png' needs none"));
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    /* Wayland can show software frames only by way of a texture. */
    if (!text_equal(driver, "wayland")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput();
    return true;
}

static bool create(Window *window, WindowOptions options, RendererChoice renderer, Error *error) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0 && (room.w < options.width || room.h < options.height)) {
        const PixelBox fitted = letterbox((PixelBox){0, 0, room.w * 9 / 10, room.h * 9 / 10});
        options.width = fitted.right - fitted.left;
        options.height = fitted.bottom - fitted.top;
    }
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                                      options.height, flags);
    if (!window->handle) {
        return fail(error, tr("cannot open a window: %s"), SDL_GetError());
    }
    window->painter = painter_for_window(window->handle, renderer, error);
    if (!window->painter) {
        SDL_DestroyWindow(window->handle);
    }
    return window->painter != NULL;
}

Window *window_open(WindowOptions options, Error *error) {
    if (!start_video(error)) {
        return NULL;
    }
    Window *window = allocate(sizeof *window);
    const bool automatic = options.renderer == RENDERER_AUTO;
    if (!(automatic && has_gpu() && create(window, options, RENDERER_AUTO, error)) &&
        !create(window, options, automatic ? RENDERER_SOFTWARE : options.renderer, error)) {
        free(window);
        SDL_Quit();
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    gamepads_stop();
    painter_free(window->painter);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
}

Painter *window_painter(Window *window) { return window->painter; }

static double seconds_per_frame(const Window *window) {
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 && mode.refresh_rate >= 24;
    return 1.0 / (known ? mode.refresh_rate : TICKS_PER_SECOND);
}

static void wait_for_event(int milliseconds) {
    /* With a gamepad plugged in, SDL's own wait would poll it a thousand times a second. */
    const Uint32 pad_poll_milliseconds = 30;
    if (!gamepads_present()) {
        SDL_WaitEventTimeout(NULL, milliseconds);
        return;
    }
    for (int waited = 0; waited < milliseconds && !SDL_PollEvent(NULL); waited += (int)pad_poll_milliseconds) {
        SDL_Delay(pad_poll_milliseconds);
    }
}

void window_run(Window *window, NextFrame (*frame)(App *app), App *app) {
    NextFrame next = frame(app);
    gamepads_start();
    for (double due = clock_seconds(); next != NEXT_FRAME_NEVER; next = frame(app)) {
        if (next != NEXT_FRAME_DUE) {
            wait_for_event(next == NEXT_FRAME_SOON ? 250 : 2000);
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

void window_set_title(Window *window, const char *title) { SDL_SetWindowTitle(window->handle, title); }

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

void window_show_cursor(bool shown) {
    if (SDL_ShowCursor(SDL_QUERY) != (int)shown) {
        SDL_ShowCursor(shown);
    }
}

void window_start_typing(Window *window, Rect field) {
    PixelBox whole = {0};
    SDL_GetWindowSize(window->handle, &whole.right, &whole.bottom);
    const PixelBox box = letterbox(whole);
    const float scale = (float)(box.right - box.left) / SCREEN_WIDTH;
    SDL_StartTextInput();
    SDL_SetTextInputRect(&(SDL_Rect){box.left + (int)(field.x * scale), box.top + (int)(field.y * scale),
                                     (int)(field.w * scale), (int)(field.h * scale)});
}

void window_stop_typing(void) { SDL_StopTextInput(); }

bool window_is_typing(void) { return SDL_IsTextInputActive(); }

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
