#include "app/cli/studio.h"

#include "base/memory.h"

Studio *studio_new(const Game *game, Run *run, int width, int height) {
    Studio *studio = allocate(sizeof *studio);
    const Bindings bindings = bindings_default();
    bindings_label(&bindings, game_index(game), DEVICE_KEYBOARD, &studio->labels);
    studio->progress = progress_new(game->rules);
    studio->showing = showing_new(game, run, &studio->progress, &studio->labels);
    studio->painter = painter_off_screen(width, height);
    studio->canvas = canvas_new(studio->painter);
    return studio;
}

void studio_free(Studio *studio) {
    canvas_free(studio->canvas);
    painter_free(studio->painter);
    showing_free(studio->showing);
    progress_free(&studio->progress);
    free(studio);
}

void studio_paint(Studio *studio) {
    canvas_begin_frame(studio->canvas);
    showing_present(studio->showing, studio->canvas, 1);
    canvas_end_frame(studio->canvas);
}
