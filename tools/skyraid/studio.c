#include "tools/skyraid/studio.h"

#include "media/effects/effects_host.h"

static Frame frame_of(const Studio *studio) {
    static const char *const keys[MAX_ACTIONS] = {"W", "A", "S", "D", "Space", "Shift", "E"};
    const Run *run = studio->run;
    return (Frame){run->level, run->state, run->state, .progress = &studio->progress, .key_labels = keys};
}

Studio studio_open(Run *run, int width, int height) {
    Painter *painter = painter_off_screen(width, height);
    return (Studio){run, painter, canvas_new(painter), effects_new(), .progress = progress_new(&skyraid_rules)};
}

void studio_close(Studio *studio) {
    progress_free(&studio->progress);
    effects_free(studio->effects);
    canvas_free(studio->canvas);
    painter_free(studio->painter);
}

void studio_step(Studio *studio) {
    Run *run = studio->run;
    run_bot_until(run, run->tick + 1);
    const Frame frame = frame_of(studio);
    effects_tick(studio->effects);
    for (int i = 0; i < run->events.count; i++) {
        skyraid_view.react(&studio->scene, studio->effects, &frame, &run->events.list[i]);
    }
    skyraid_view.animate(&studio->scene, studio->effects, &frame);
}

void studio_draw(Studio *studio) {
    const Frame frame = frame_of(studio);
    canvas_begin_frame(studio->canvas);
    skyraid_view.draw(&studio->scene, studio->effects, studio->canvas, &frame);
    skyraid_view.draw_hud(&studio->scene, studio->canvas, &frame);
    canvas_end_frame(studio->canvas);
}
