/* Draws the moment of each stage in which bullets are hardest to make out: skyraid_busiest FOLDER
 *
 * The bot flies on hard. A tick is as busy as its bullets times all else that competes for the eye: enemies, pick-ups,
 * and the fire, smoke and figures of recent kills. The picture is the middle of the busiest second. */
#include "games/skyraid/rules/tuning.h"
#include "tools/skyraid/studio.h"

#include <stdio.h>

#define KILL_CLUTTER 4.0f   /* an explosion, in coins */
#define CLUTTER_LASTS 0.97f /* share of it that is left after a tick */

enum { SEED = 1 };

static Run *start(Level *level) { return run_start(level, SEED, &(GameLoadout){.difficulty = DIFFICULTY_HARD}); }

static int find_busiest_tick(Level *level) {
    Run *run = start(level);
    float last_second[TICKS_PER_SECOND] = {0}, debris = 0, sum = 0, most = 0;
    int busiest = 0;
    while (!run_is_over(run)) {
        run_bot_until(run, run->tick + 1);
        const GameState *state = run->state;
        debris *= CLUTTER_LASTS;
        for (int i = 0; i < run->events.count; i++) {
            debris += run->events.list[i].kind == EVENT_KILL || run->events.list[i].kind == EVENT_GUN_WRECKED
                          ? KILL_CLUTTER
                          : 0;
        }
        float *slot = &last_second[run->tick % TICKS_PER_SECOND];
        sum -= *slot;
        *slot = (float)state->bullet_count * (1 + debris + (float)(state->enemy_count + state->pickup_count));
        sum += *slot;
        if (sum > most) {
            most = sum;
            busiest = run->tick - TICKS_PER_SECOND / 2;
        }
    }
    run_free(run);
    return busiest;
}

static bool draw_busiest(const char *stage, const char *folder, Error *error) {
    Level *level = level_open(&skyraid_rules, stage, error);
    if (!level) {
        return false;
    }
    const int tick = find_busiest_tick(level);
    Run *run = start(level);
    Studio studio = studio_open(run, SCREEN_WIDTH, SCREEN_HEIGHT);
    while (run->tick < tick) {
        studio_step(&studio);
    }
    studio_draw(&studio);
    char path[FILENAME_MAX];
    const bool saved = snprintf(path, sizeof path, "%s/%s.png", folder, stage) < (int)sizeof path
                           ? painter_save_png(studio.painter, path, error)
                           : fail(error, "the folder's name is too long");
    printf("%-8s tick %5d: %3d bullets, %2d enemies, %2d pick-ups\n", stage, tick, run->state->bullet_count,
           run->state->enemy_count, run->state->pickup_count);
    studio_close(&studio);
    run_free(run);
    level_release(level);
    return saved;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fprintf(stderr, "usage: skyraid_busiest FOLDER\n");
        return 2;
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Error error;
        if (!draw_busiest(raid_stage_names[stage], arguments[1], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
