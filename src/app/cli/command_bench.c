#include "app/cli/commands.h"
#include "app/controls/bindings.h"
#include "app/stage.h"
#include "base/memory.h"
#include "core/progress.h"
#include "core/run_file.h"
#include "media/canvas_frame.h"

#include <stdio.h>
#include <time.h>

enum { LEVELS_PER_GAME = 3, TICKS_PER_LEVEL = 90 * TICKS_PER_SECOND };

/* In milliseconds of CPU, so that other programs on the machine do not count. */
typedef struct {
    double simulating, entering, saving;
    int ticks;
    double frames[LEVELS_PER_GAME * TICKS_PER_LEVEL];
    int frame_count;
} Timings;

static double cpu_milliseconds(void) { return (double)clock() * 1000 / CLOCKS_PER_SEC; }

static double time_frame(const Stage *stage, Canvas *canvas) {
    const double start = cpu_milliseconds();
    canvas_begin_frame(canvas);
    stage_draw(stage, canvas, 1);
    stage_draw_hud(stage, canvas, 1);
    canvas_end_frame(canvas);
    return cpu_milliseconds() - start;
}

static void time_rules(Run *run, Timings *timings) {
    run_bot_until(run, TICKS_PER_LEVEL);
    run_return_to_start(run);
    double start = cpu_milliseconds();
    while (run_step_recorded(run)) {
        timings->ticks++;
    }
    timings->simulating += cpu_milliseconds() - start;

    start = cpu_milliseconds();
    cJSON *save = save_to_json(run);
    Bytes text = json_print(save);
    bytes_free(&text);
    cJSON_Delete(save);
    timings->saving = fmax(timings->saving, cpu_milliseconds() - start);
    run_return_to_start(run);
}

static bool time_level(const Game *game, int index, Painter *painter, Timings *timings, Error *error) {
    double start = cpu_milliseconds();
    Run *run = run_open(game->rules, game->rules->levels[index].name, 1, error);
    if (!run) {
        return false;
    }
    const double loading = cpu_milliseconds() - start;
    time_rules(run, timings);

    const Bindings bindings = bindings_default();
    KeyLabels labels;
    bindings_label(&bindings, game_index(game), DEVICE_KEYBOARD, &labels);
    Progress progress = progress_new(game->rules);
    Canvas *canvas = canvas_new(painter);
    Stage *stage = stage_new(game, run, &progress, labels.list);
    timings->entering = fmax(timings->entering, loading + time_frame(stage, canvas));
    while (stage_step_recorded(stage)) {
        timings->frames[timings->frame_count++] = time_frame(stage, canvas);
    }
    stage_free(stage);
    canvas_free(canvas);
    progress_free(&progress);
    return true;
}

static int by_duration(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(const Game *game, Timings *timings) {
    qsort(timings->frames, (size_t)timings->frame_count, sizeof(double), by_duration);
    double total = 0;
    for (int i = 0; i < timings->frame_count; i++) {
        total += timings->frames[i];
    }
    printf("%-10s %12.0f %10.1f %10.2f %12.2f %9.1f\n", game->rules->id,
           timings->ticks * 1000.0 / TICKS_PER_SECOND / timings->simulating, timings->entering,
           total / timings->frame_count, timings->frames[timings->frame_count * 999 / 1000], timings->saving);
    fflush(stdout);
}

ExitStatus command_bench(const Options *options, Error *error) {
    Painter *painter = painter_off_screen(options->width, options->height);
    bool done = true;
    printf("%-10s %12s %10s %10s %12s %9s\n", "game", "x_real_time", "enter_ms", "frame_ms", "frame_99.9%", "save_ms");
    for (int i = 0; done && i < GAME_COUNT; i++) {
        Timings *timings = allocate(sizeof *timings);
        for (int level = 0; done && level < LEVELS_PER_GAME; level++) {
            done = time_level(&games[i], level * (games[i].rules->level_count - 1) / (LEVELS_PER_GAME - 1), painter,
                              timings, error);
        }
        if (done) {
            print_row(&games[i], timings);
        }
        free(timings);
    }
    painter_free(painter);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
