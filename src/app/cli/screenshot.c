#include "app/cli/screenshot.h"

#include "app/controls/bindings.h"
#include "app/stage.h"
#include "core/progress.h"
#include "media/canvas_frame.h"

bool write_screenshot(const Game *game, Run *run, const GameState *first_state, int first_tick, const char *path,
                      int width, int height, Error *error) {
    const Bindings bindings = bindings_default();
    KeyLabels labels;
    bindings_label(&bindings, game_index(game), DEVICE_KEYBOARD, &labels);
    Progress progress = progress_new(game->rules);
    const int last_tick = run->tick;
    run_restore(run, first_state, first_tick, input_log_at(&run->recording.inputs, first_tick - 1));
    Stage *stage = stage_new(game, run, &progress, labels.list);
    while (run->tick < last_tick && stage_step_recorded(stage)) {
    }

    Painter *painter = painter_off_screen(width, height);
    Canvas *canvas = canvas_new(painter);
    canvas_begin_frame(canvas);
    stage_draw(stage, canvas, 1);
    stage_draw_hud(stage, canvas, 1);
    canvas_end_frame(canvas);
    const bool written = painter_save_png(painter, path, error);

    canvas_free(canvas);
    painter_free(painter);
    stage_free(stage);
    progress_free(&progress);
    return written;
}
