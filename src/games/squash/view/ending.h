/* After the last cup: the whole club turns out. */
#pragma once

#include "games/squash/view/scene.h"

#define ENDING_SECONDS 12.0f

static inline bool has_won_the_tour(const Frame *frame) {
    const GameState *state = frame->current;
    return frame->level->mode == MODE_TOUR && state->cup == CUP_MASTERS && state->phase == PHASE_OVER &&
           state->server == SIDE_HOME;
}

/* Since it began; negative if it is not showing. */
float squash_ending_seconds(const GameScene *scene, const Frame *frame);

void squash_draw_ending(Canvas *canvas, const GameState *state, const GameProgress *progress, float seconds);
