/* A time attack's splits, each against the best there has been at that door. */
#include "games/stickman/rules/time_attack.h"
#include "games/stickman/view/scene.h"

enum { SHOWN_TICKS = 5 * TICKS_PER_SECOND };

static void draw_split(Canvas *canvas, Rect row, const Frame *frame, int door) {
    const World world = frame->level->world;
    const int ticks = frame->current->splits[door], best = stickman_best_split(frame->progress->own, world, door);
    draw_pill(canvas, row);
    row = rect_inset(row, 14, 0);
    draw_label(canvas, cut_left(&row, 52, 0), phrase("%d-%d", (int)world + 1, door + 1).text,
               (TextStyle){.size = 19, .color = COLOR_MIST});
    draw_label(canvas, cut_left(&row, 96, 0), phrase_of_ticks(ticks).text, (TextStyle){.size = 20});
    if (best > 0) {
        const Phrase gap =
            ticks == best ? phrase("%s", tr("Best")) : phrase("%+.1f", (double)(ticks - best) / TICKS_PER_SECOND);
        draw_label(canvas, row, gap.text,
                   (TextStyle){20, ticks <= best ? COLOR_GREEN_LIGHT : COLOR_RED_LIGHT, .align = ALIGN_RIGHT});
    }
}

void stickman_draw_splits(Canvas *canvas, Rect area, const Frame *frame) {
    const GameState *state = frame->current;
    const bool is_over = state->splits[LEVELS_PER_WORLD - 1] > 0;
    for (int door = 0; door < LEVELS_PER_WORLD && state->splits[door] > 0; door++) {
        if (is_over || state->ticks - state->splits[door] < SHOWN_TICKS) {
            draw_split(canvas, cut_top(&area, 32, 4), frame, door);
        }
    }
}
