#include "media/widgets/story.h"

#include "media/drawing/palette.h"

void draw_line_of_story(Canvas *canvas, Rect area, const char *text, float seconds, float until) {
    const float fade = 1 - min_float(fraction(seconds, 0, 0.4f), fraction(until - seconds, 0, 0.4f));
    canvas_layer(canvas, LAYER_HUD);
    draw_label(canvas, area, text,
               (TextStyle){36, COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTRE, .fade = fade});
}

void draw_totals(Canvas *canvas, Rect area, const Total *totals, int count, float seconds) {
    canvas_layer(canvas, LAYER_HUD);
    for (int i = 0; i < count && seconds > 0.3f * (float)i; i++) {
        const float arrived = ease_out_back(fraction(seconds - 0.3f * (float)i, 0, 0.35f));
        const Rect card = rect_move(column_of(area, i, count, 12), 0, 60 * (1 - arrived));
        Rect inside = rect_inset(card, 12, 10);
        draw_panel(canvas, card, COLOR_NIGHT);
        Rect heading = cut_top(&inside, 32, 0);
        draw_sprite(canvas, totals[i].icon, rect_centre(cut_left(&heading, 30, 6)),
                    (SpriteStyle){.size = 28 / art_size(totals[i].icon).y});
        draw_label(canvas, heading, totals[i].label, (TextStyle){.size = 19, .color = COLOR_MIST});
        draw_label(canvas, inside, totals[i].value.text, (TextStyle){30, COLOR_YELLOW, .align = ALIGN_CENTRE});
    }
}
