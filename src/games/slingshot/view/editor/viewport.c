/* What part of the world the editor shows. */
#include "games/slingshot/view/editor/editor.h"

/* Screen units to a world unit. Art is rasterised for each, so there are only a few. */
static const float scales[] = {12, 16, 20, 24, 32, 40, 48, 56, 64, 80, 96, 128, 160, 200};
static const float widest_fit = 64;

Vec2 sling_cursor_in_world(const GameEditor *editor) {
    const Framing *framing = &editor->framing;
    return vec(framing->x + (editor->cursor.x - SCREEN_WIDTH / 2.0f) / framing->scale,
               GROUND_Y + framing->lift + (GROUND_LINE_PIXELS - editor->cursor.y) / framing->scale);
}

Rect sling_box_on_screen(const GameEditor *editor, Rect box) {
    const Vec2 corner = sling_to_screen(editor->framing, vec(box.x, box.y + box.h));
    return rect(corner.x, corner.y, box.w * editor->framing.scale, box.h * editor->framing.scale);
}

void sling_view_pan(GameEditor *editor, Vec2 pixels) {
    Framing *framing = &editor->framing;
    framing->x = clamp(framing->x - pixels.x / framing->scale, -MAX_COORDINATE, MAX_COORDINATE);
    framing->lift = clamp(framing->lift + pixels.y / framing->scale, 0, MAX_COORDINATE);
    sling_gesture_follow(editor);
}

/* What is under the cursor stays there, as far as the ground allows. */
void sling_view_zoom(GameEditor *editor, int steps) {
    int index = 0;
    while (scales[index] < editor->framing.scale) {
        index++;
    }
    const Vec2 anchor = sling_cursor_in_world(editor);
    editor->framing.scale = scales[clamp_int(index + steps, 0, COUNT_OF(scales) - 1)];
    sling_view_pan(editor, vec_sub(editor->cursor, sling_to_screen(editor->framing, anchor)));
}

void sling_view_fit(GameEditor *editor) {
    const float side_margin = 70, top_margin = 170, room_for_birds = 2, room_to_build = 14;
    const Layout *layout = &editor->plan.layout;
    const float sling = (float)layout->sling_x;
    float left = sling - room_for_birds, right = sling + room_to_build, top = (float)layout->sling_y + 1;
    /* Platforms and water are left out: some files have one that is hundreds of units long. */
    for (int i = 0; i < layout->piece_count; i++) {
        if (sling_piece_role(&layout->pieces[i]) != ROLE_PLATFORM) {
            const Rect bounds = sling_bounds_of(&layout->pieces[i], 1);
            left = min_float(left, bounds.x);
            right = max_float(right, bounds.x + bounds.w);
            top = max_float(top, bounds.y + bounds.h);
        }
    }
    for (Added each = BEFORE_ADDITIONS; sling_next_addition(layout, &each);) {
        const Rect bounds = sling_addition_box(&each);
        if (each.kind != ADDED_WATER) {
            left = min_float(left, bounds.x);
            right = max_float(right, bounds.x + bounds.w);
            top = max_float(top, bounds.y + bounds.h);
        }
    }
    const float fit = min_float((SCREEN_WIDTH - 2 * side_margin) / (right - left),
                                (GROUND_LINE_PIXELS - top_margin) / (top - GROUND_Y));
    int index = 0;
    while (scales[index + 1] <= min_float(fit, widest_fit)) {
        index++;
    }
    editor->framing =
        (Framing){.x = left + (SCREEN_WIDTH / 2.0f - side_margin) / scales[index], .scale = scales[index]};
    sling_gesture_follow(editor);
}
