/* Times a frame with thousands of live bullets and no GPU: skyraid_swarm [FILE.png]
 *
 * Each frame is one tick of the rules, with the bot flying, and the whole picture with its HUD, in the last
 * boss's fight. The sky is topped up with bullets before every tick. Times are CPU time. */
#include "core/progress.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/waves.h"
#include "games/skyraid/view/scene.h"
#include "media/drawing/canvas_frame.h"
#include "media/effects/effects_host.h"

#include <stdio.h>
#include <time.h>

enum { FRAMES = 600 };

static void top_up(GameState *state, int bullets) {
    while (state->bullet_count < bullets) {
        const float x = random_float(&state->random, -FIELD_HALF_WIDTH, FIELD_HALF_WIDTH);
        const float y = random_float(&state->random, 0, FIELD_HEIGHT);
        raid_add_bullet(state, state->bullet_count % 2 ? BULLET_ORB : BULLET_PELLET, vec(x, y), DOWNWARD, 1);
    }
    state->ship.effects[EFFECT_INVINCIBLE] = REVIVAL_SAFE_TICKS;
}

static void play_frame(Run *run, GameScene *scene, Effects *effects, Canvas *canvas, const Frame *frame) {
    run_bot_until(run, run->tick + 1);
    effects_tick(effects);
    for (int i = 0; i < run->events.count; i++) {
        skyraid_view.react(scene, effects, frame, &run->events.list[i]);
    }
    skyraid_view.animate(scene, effects, frame);
    canvas_begin_frame(canvas);
    skyraid_view.draw(scene, effects, canvas, frame);
    skyraid_view.draw_hud(scene, canvas, frame);
    canvas_end_frame(canvas);
}

static bool time_swarm(int bullets, int width, int height, const char *picture, Error *error) {
    static const char *const keys[MAX_ACTIONS] = {"A", "D", "W", "S", "Space", "Shift", "E"};
    Run *run = run_open(&skyraid_rules, "orbit", 1, error);
    if (!run) {
        return false;
    }
    Painter *painter = painter_off_screen(width, height);
    Canvas *canvas = canvas_new(painter);
    Effects *effects = effects_new();
    Progress progress = progress_new(&skyraid_rules);
    GameScene scene = {0};
    const Frame frame = {run->level, run->state, run->state, .progress = &progress, .key_labels = keys};
    double total = 0, worst = 0;
    run->state->wave_ticks = BOSS_TICK;
    for (int i = -BOSS_ENTER_TICKS; i < FRAMES; i++) {
        top_up(run->state, bullets);
        const clock_t start = clock();
        play_frame(run, &scene, effects, canvas, &frame);
        const double milliseconds = i < 0 ? 0 : (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        total += milliseconds;
        worst = fmax(worst, milliseconds);
    }
    printf("%7d %5dx%-4d %8.2f %9.2f\n", bullets, width, height, total / FRAMES, worst);
    const bool done = !picture || painter_save_png(painter, picture, error);
    progress_free(&progress);
    effects_free(effects);
    canvas_free(canvas);
    painter_free(painter);
    run_free(run);
    return done;
}

int main(int count, char **arguments) {
    Error error;
    printf("bullets     window  mean ms  worst ms\n");
    if (time_swarm(200, 1280, 720, NULL, &error) &&
        time_swarm(2000, 1280, 720, count > 1 ? arguments[1] : NULL, &error) &&
        time_swarm(2000, 1920, 1080, NULL, &error)) {
        return 0;
    }
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
