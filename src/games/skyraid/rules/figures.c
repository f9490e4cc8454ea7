#include "games/skyraid/rules/figures.h"

#include "games/skyraid/rules/tuning.h"

/* From 0 to 1, at a share of the way from one lobe's tip to the next. */
static float reach(Outline outline, float along) {
    if (outline == OUTLINE_STAR) {
        return fabsf(2 * along - 1);
    }
    return outline == OUTLINE_FLOWER ? fabsf(cosine(along * PI)) : along < 0.5f ? 1.0f : 0.0f;
}

void raid_work_figure(GameState *state, const Figure *figure, Vec2 from, int tick) {
    if (!raid_is_due(state, tick, figure->every)) {
        return;
    }
    const int number = tick / raid_reload_ticks(state, figure->every),
              count = figure->lobes * figure->bullets_in_a_lobe;
    for (int i = 0; i < count; i++) {
        const float along = (float)(i % figure->bullets_in_a_lobe) / (float)figure->bullets_in_a_lobe;
        raid_add_bullet(state, figure->kind, from,
                        DOWNWARD + figure->turn * (float)number + TAU * (float)i / (float)count,
                        lerp(figure->slowest, figure->fastest, reach(figure->outline, along)));
    }
}
