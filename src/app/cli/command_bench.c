#include "app/cli/commands.h"
#include "app/cli/frame_times.h"
#include "app/cli/studio.h"
#include "base/memory.h"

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

static double time_frame(Studio *studio) {
    const double start = cpu_milliseconds();
    studio_paint(studio);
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

static bool time_level(const Game *game, int index, const Options *options, Timings *timings, Error *error) {
    double start = cpu_milliseconds();
    Run *run = run_open(game->rules, game->rules->levels[index].name, 1, error);
    if (!run) {
        return false;
    }
    const double loading = cpu_milliseconds() - start;
    time_rules(run, timings);

    Studio *studio = studio_new(game, run, options->width, options->height);
    timings->entering = fmax(timings->entering, loading + time_frame(studio));
    while (showing_step_recorded(studio->showing)) {
        timings->frames[timings->frame_count++] = time_frame(studio);
    }
    studio_free(studio);
    return true;
}

static void print_row(const Game *game, Timings *timings) {
    const FrameTimes frames = frame_times_of(timings->frames, timings->frame_count);
    printf("%-10s %12.0f %10.1f %10.2f %12.2f %9.1f\n", game->rules->id,
           timings->ticks * 1000.0 / TICKS_PER_SECOND / timings->simulating, timings->entering, frames.mean,
           frames.nearly_worst, timings->saving);
    fflush(stdout);
}

ExitStatus command_bench(const Options *options, Error *error) {

    bool done = true;
    printf("%-10s %12s %10s %10s %12s %9s\n", "game", "x_real_time", "enter_ms", "frame_ms", "frame_99.9%", "save_ms");
    for (int i = 0; done && i < GAME_COUNT; i++) {
        Timings *timings = allocate(sizeof *timings);
        for (int level = 0; done && level < LEVELS_PER_GAME; level++) {
            done = time_level(&games[i], level * (games[i].rules->level_count - 1) / (LEVELS_PER_GAME - 1), options,
                              timings, error);
        }
        if (done) {
            print_row(&games[i], timings);
        }
        free(timings);
    }

    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
