#include "app/screens/demo.h"

#include "platform/clock.h"

static const float longest_seconds = 90;
static const float seconds_after_end = 2;

void demo_stop(Demo *demo) {
    stage_free(demo->stage);
    *demo = (Demo){0};
}

static Stage *new_stage(App *app, const Game *game) {
    Error error;
    const LevelInfo *level = &game->rules->levels[game->view->demo_level];
    Run *run =
        run_open(game->rules, level->name, level->seed == SEED_FIXED ? 1 : (uint32_t)clock_unique_bits(), &error);
    return run ? app_stage(app, game, run) : NULL;
}

void demo_advance(Demo *demo, App *app, const Game *game) {
    if (!demo->stage || demo->stage->game != game || demo->seconds > longest_seconds ||
        demo->seconds_since_end > seconds_after_end) {
        demo_stop(demo);
        demo->stage = new_stage(app, game);
    }
    if (demo->stage) {
        demo->seconds += app->elapsed;
        demo->seconds_since_end += run_is_over(demo->stage->run) ? app->elapsed : 0;
        for (int ticks = pacer_advance(&demo->pacer, app->elapsed, stage_pace(demo->stage));
             ticks > 0 && stage_step_bot(demo->stage); ticks--) {
        }
    }
}

void demo_draw(const Demo *demo, Canvas *canvas, Rect window) {
    const Rect whole = rect_around(rect_centre(window), window.h * SCREEN_WIDTH / SCREEN_HEIGHT, window.h);
    canvas_inset_pass(canvas, rect_move(whole, demo->stage->game->view->demo_lean * (whole.x - window.x), 0), window);
    stage_draw(demo->stage, canvas, pacer_alpha(&demo->pacer));
    canvas_next_pass(canvas);
}
