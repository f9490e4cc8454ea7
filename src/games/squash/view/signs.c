#include "games/squash/view/signs.h"

#include "media/drawing/shapes.h"

#define PLATE_LEAN 0.2f /* sideways for each unit of height */

void squash_round_corners(Vec2 half, Vec2 radii, Vec2 outline[ROUNDED_POINTS]) {
    enum { CORNER_POINTS = ROUNDED_POINTS / 4 };
    static const float cosines[CORNER_POINTS] = {1, 0.966f, 0.866f, 0.707f, 0.5f, 0.259f, 0};
    static const Vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (int i = 0; i < ROUNDED_POINTS; i++) {
        const int corner = i / CORNER_POINTS;
        const int step = corner % 2 ? CORNER_POINTS - 1 - i % CORNER_POINTS : i % CORNER_POINTS;
        outline[i] = vec(corners[corner].x * (half.x - radii.x * (1 - cosines[step])),
                         corners[corner].y * (half.y - radii.y * (1 - cosines[CORNER_POINTS - 1 - step])));
    }
}

void squash_draw_plate(Canvas *canvas, Rect area, Color color) {
    const float radius = min_float(min_float(area.w, area.h) * 0.3f, 12);
    Vec2 outline[ROUNDED_POINTS];
    squash_round_corners(vec(area.w / 2, area.h / 2), vec(radius, radius), outline);
    for (int i = 0; i < ROUNDED_POINTS; i++) {
        outline[i] = vec_add(rect_centre(area), vec(outline[i].x - outline[i].y * PLATE_LEAN, outline[i].y));
    }
    draw_polygon(canvas, outline, ROUNDED_POINTS, color);
}

void squash_draw_tag(Canvas *canvas, Vec2 centre, const char *text, TextStyle style, Color color) {
    const float scale = 1 + style.swell;
    const Rect plate =
        rect_around(centre, (text_width(text, style.size) + style.size * 1.1f) * scale, style.size * 1.45f * scale);
    style.align = ALIGN_CENTRE;
    squash_draw_plate(canvas, rect_move(rect_grow(plate, 3 * scale), 0, 1), COLOR_INK);
    squash_draw_plate(canvas, plate, color);
    draw_text(canvas, centre, text, style);
}

void squash_draw_speech(Canvas *canvas, Vec2 mouth, const char *text) {
    const float size = 20;
    const Rect bubble = rect_around(vec(mouth.x, mouth.y - 30), text_width(text, size) + 30, 38);
    const Vec2 tail[] = {mouth, vec(mouth.x - 9, mouth.y - 13), vec(mouth.x + 9, mouth.y - 13)};
    draw_rounded_rect(canvas, rect_move(rect_grow(bubble, 2), 0, 1), 21, color_fade(COLOR_INK, 0.5f));
    draw_rounded_rect(canvas, bubble, 19, COLOR_WHITE);
    draw_polygon(canvas, tail, COUNT_OF(tail), COLOR_WHITE);
    draw_text(canvas, rect_centre(bubble), text, (TextStyle){.size = size, .color = COLOR_INK, .align = ALIGN_CENTRE});
}
