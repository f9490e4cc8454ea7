#include "app/shell/touch_overlay.h"

#include "app/controls/bindings.h"
#include "media/assets.h"
#include "media/drawing/canvas_frame.h"

/* Beyond this, in a very wide or tall window, the thumbs would be too far from the game. */
static const float farthest_outside = 240;

Rect touch_overlay_begin(Canvas *canvas) {
    canvas_overflowing_pass(canvas);
    const Rect window = canvas_visible(canvas);
    return rect_around(rect_centre(WHOLE_SCREEN), min_float(window.w, SCREEN_WIDTH + 2 * farthest_outside),
                       min_float(window.h, SCREEN_HEIGHT + 2 * farthest_outside));
}

static void draw_disc(Canvas *canvas, TouchSpot spot, bool held) {
    draw_circle(canvas, spot.centre, spot.radius,
                held ? color_fade(COLOR_YELLOW, 0.75f) : color_fade(COLOR_INK, 0.45f));
    draw_ring(canvas, spot.centre, spot.radius, 4, color_fade(COLOR_CREAM, held ? 0.95f : 0.55f));
}

static void draw_stick(const TouchInput *touch, const TouchLayout *layout, Canvas *canvas) {
    const Finger *finger = touch_input_finger(touch, FINGER_STEERS);
    TouchSpot base = touch_stick_spot(touch->room);
    base.centre = finger ? finger->stick_centre : base.centre;
    draw_disc(canvas, base, false);
    draw_circle(canvas, finger ? finger->at : base.centre, 38, color_fade(COLOR_CREAM, finger ? 0.6f : 0.3f));
    for (StickWay way = 0; way < STICK_WAYS; way++) {
        const Vec2 ahead = stick_direction(way);
        const Vec2 foot = vec_add(base.centre, vec_scale(ahead, 64));
        const Vec2 side = vec_scale(vec_perpendicular(ahead), 22);
        const Vec2 arrow[] = {vec_add(foot, side), vec_sub(foot, side), vec_add(foot, vec_scale(ahead, 30))};
        if (layout->stick[way] != NO_ACTION) {
            draw_polygon(canvas, arrow, COUNT_OF(arrow),
                         touch_input_holds(touch, layout->stick[way]) ? COLOR_YELLOW : color_fade(COLOR_CREAM, 0.8f));
        }
    }
}

static void draw_button(const TouchInput *touch, TouchSpot spot, int action, Canvas *canvas) {
    const bool held = touch_input_holds(touch, action);
    draw_disc(canvas, spot, held);
    draw_text(canvas, spot.centre, touch_label(touch->rules->actions[action].touch),
              (TextStyle){spot.radius * 0.8f, held ? COLOR_INK : color_fade(COLOR_CREAM, 0.9f), .align = ALIGN_CENTRE});
    draw_text(canvas, vec(spot.centre.x, spot.centre.y + spot.radius + 18), tr(touch->rules->actions[action].label),
              (TextStyle){22, COLOR_CREAM, COLOR_INK, ALIGN_CENTRE, .max_width = 2 * spot.radius + 52});
}

void touch_overlay_draw(const TouchInput *touch, Canvas *canvas) {
    if (touch->offers_rewind) {
        const TouchSpot spot = touch_rewind_spot(touch->room);
        const bool held = touch_input_holds(touch, MAX_ACTIONS + ARCADE_REWIND);
        draw_disc(canvas, spot, held);
        draw_sprite(canvas, &media_art_icon_rewind, spot.centre, (SpriteStyle){.tint = held ? COLOR_INK : COLOR_CREAM});
    }
    const TouchLayout layout = touch->rules ? touch_layout(touch->rules) : (TouchLayout){0};
    if (layout.has_stick) {
        draw_stick(touch, &layout, canvas);
    }
    for (int i = 0; i < layout.button_count; i++) {
        draw_button(touch, touch_button_spot(&layout, i, touch->room), layout.buttons[i], canvas);
    }
}
