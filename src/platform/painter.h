/* Where paints go: a window, through the GPU or the software renderer, or a picture in memory. Free the
 * images that a painter has painted before the painter itself. */
#pragma once

#include "base/error.h"
#include "platform/paint.h"

typedef struct Painter Painter;
struct SDL_Window;

typedef enum { RENDERER_AUTO, RENDERER_SOFTWARE, RENDERER_GPU } RendererChoice;

/* "auto", "software", "gpu", NULL. */
extern const char *const renderer_names[];

Painter *painter_off_screen(int width, int height);

/* NULL on failure. With RENDERER_AUTO, a GPU that turns out to be emulated on the CPU is a failure too. */
Painter *painter_for_window(struct SDL_Window *window, RendererChoice choice, Error *error);

void painter_free(Painter *painter);

/* Whether painter_present waits for the display. */
bool painter_waits_for_display(const Painter *painter);

/* Makes the next frame paint everything. A window that is resized, even back to the size that it had, loses its pixels,
 * and its surface does not tell: sdl2-compat hands out the same one. */
void painter_forget_picture(Painter *painter);

/* Starts a frame, and returns the whole of the target. */
PixelBox painter_begin(Painter *painter);

/* Once a frame; the paints must cover all of it. */
void painter_paint(Painter *painter, PaintList list);

void painter_present(Painter *painter);

/* The frame so far, row by row; the caller frees it. */
Pixel *painter_read(Painter *painter);

bool painter_save_png(Painter *painter, const char *path, Error *error);

/* The largest box of the game's proportions in the middle of `whole`. */
PixelBox letterbox(PixelBox whole);
