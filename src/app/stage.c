#include "app/stage.h"

#include "base/memory.h"
#include "media/canvas_frame.h"

#include <string.h>

Stage *stage_new(const Game *game, Run *run, const Progress *progress, const KeyLabels *key_labels) {
    Stage *stage = allocate(sizeof *stage);
    *stage = (Stage){
        .game = game,
        .run = run,
        .previous = allocate(game->rules->state_size),
        .scene = allocate(game->view->scene_size),
        .effects = effects_new(),
        .progress = progress,
        .key_labels = key_labels,
    };
    stage_jumped(stage);
    return stage;
}

void stage_free(Stage *stage) {
    if (stage) {
        ghost_free(stage->ghost);
        effects_free(stage->effects);
        run_free(stage->run);
        free(stage->scene);
        free(stage->previous);
        free(stage);
    }
}

void stage_configure(Stage *stage, EffectsOptions options) {
    effects_configure(stage->effects, options);
    stage->calm = !options.flashes;
}

Frame stage_frame(const Stage *stage, float alpha) {
    const Ghost *ghost = stage->ghost && stage->ghost->run->tick == stage->run->tick ? stage->ghost : NULL;
    return (Frame){
        .level = stage->run->level,
        .previous = stage->previous,
        .current = stage->run->state,
        .alpha = alpha,
        .ghost_previous = ghost ? ghost->previous : NULL,
        .ghost = ghost ? ghost->run->state : NULL,
        .seconds = ((float)stage->ticks_shown + alpha) / TICKS_PER_SECOND,
        .progress = stage->progress,
        .key_labels = stage->key_labels->list,
        .can_point = stage->key_labels->can_point,
        .calm = stage->calm,
    };
}

static void remember_state(Stage *stage) { memcpy(stage->previous, stage->run->state, stage->game->rules->state_size); }

static void show_tick(Stage *stage, int event_count) {
    const View *view = stage->game->view;
    if (stage->ghost) {
        ghost_follow(stage->ghost, stage->run->tick);
    }
    stage->ticks_shown++;
    const Frame frame = stage_frame(stage, 1);
    for (int i = 0; view->react && i < event_count; i++) {
        view->react(stage->scene, stage->effects, &frame, &stage->run->events.list[i]);
    }
    if (view->animate) {
        view->animate(stage->scene, stage->effects, &frame);
    }
    effects_tick(stage->effects);
}

void stage_step(Stage *stage, Input input) {
    remember_state(stage);
    run_step(stage->run, input);
    show_tick(stage, stage->run->events.count);
}

bool stage_step_recorded(Stage *stage) {
    remember_state(stage);
    const bool stepped = run_step_recorded(stage->run);
    show_tick(stage, stage->run->events.count);
    return stepped;
}

bool stage_step_bot(Stage *stage) {
    Input input = {0};
    if (!run_is_over(stage->run) && !run_ask_bot(stage->run, &input)) {
        return false;
    }
    stage_step(stage, input);
    return true;
}

void stage_idle(Stage *stage) {
    remember_state(stage);
    show_tick(stage, 0);
}

void stage_jumped(Stage *stage) {
    const View *view = stage->game->view;
    remember_state(stage);
    effects_clear(stage->effects);
    memset(stage->scene, 0, view->scene_size);
    if (stage->ghost) {
        ghost_follow(stage->ghost, stage->run->tick);
    }
    if (view->enter) {
        const Frame frame = stage_frame(stage, 1);
        view->enter(stage->scene, &frame);
    }
}

double stage_pace(const Stage *stage) {
    const Frame frame = stage_frame(stage, 1);
    return stage->game->view->pace ? clamp(stage->game->view->pace(&frame), 0.05f, 8) : 1;
}

static void reset_canvas(Canvas *canvas, int layer) {
    canvas_no_camera(canvas);
    canvas_no_clip(canvas);
    canvas_layer(canvas, layer);
}

void stage_draw(const Stage *stage, Canvas *canvas, float alpha) {
    const Frame frame = stage_frame(stage, alpha);
    stage->game->view->draw(stage->scene, stage->effects, canvas, &frame);
    reset_canvas(canvas, LAYER_HUD - 2);
    effects_draw_flash(stage->effects, canvas);
}

void stage_present(const Stage *stage, Canvas *canvas, float alpha) {
    const View *view = stage->game->view;
    const Frame frame = stage_frame(stage, alpha);
    sound_play_tune(view->tune ? view->tune(&frame) : NULL);
    stage_draw(stage, canvas, alpha);
    reset_canvas(canvas, LAYER_HUD);
    if (view->draw_hud) {
        view->draw_hud(stage->scene, canvas, &frame);
    }
    canvas_next_pass(canvas);
}
