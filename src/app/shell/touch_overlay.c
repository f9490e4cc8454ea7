#include "app/shell/touch_overlay.h"

#include "app/controls/bindings.h"
#include "media/assets.h"
#include "media/drawing/canvas_frame.h"

/* Beyond this, in a very wide or tall window, the thumbs would be too far from the game. */
static const float farthest_outside = 240;

Rect touch_overlay_begin(Canvas *canvas) {
    canvas_next_pass(canvas);
    const Rect window = canvas_overflow(canvas);
    return rect_around(rect_centre(WHOLE_SCREEN), min_float(window.w, SCREEN_WIDTH + 2 * farthest_outside),
                       min_float(window.h, SCREEN_HEIGHT + 2 * farthest_outside));
}

static void draw_disc(Canvas *canvas, TouchSpot spot, bool held) {
    draw_circle(canvas, spot.centre, spot.radius,
                held ? color_fade(COLOR_YELLOW, 0.75f) : color_fade(COLOR_INK, 0.55f));
    draw_ring(canvas, spot.centre, spot.radius, 4, color_fade(COLOR_CREAM, held ? 0.95f : 0.55f));
}

static void draw_stick(const TouchInput *touch, Canvas *canvas) {
    const Finger *finger = touch_input_finger(touch, FINGER_STEERS);
    TouchSpot base = touch_stick_spot(touch->room);
    base.centre = finger ? finger->origin : base.centre;
    draw_disc(canvas, base, false);
    draw_circle(canvas, finger ? finger->at : base.centre, base.radius * 0.32f,
                color_fade(COLOR_CREAM, finger ? 0.6f : 0.3f));
    for (StickWay way = 0; way < STICK_WAYS; way++) {
        const Vec2 ahead = vec_scale(stick_direction(way), base.radius);
        const Vec2 foot = vec_add(base.centre, vec_scale(ahead, 0.48f));
        const Vec2 side = vec_scale(vec_perpendicular(ahead), 0.26f);
        const Vec2 arrow[] = {vec_add(foot, side), vec_sub(foot, side), vec_add(foot, vec_scale(ahead, 0.34f))};
        const ActionSet action = touch->layout.stick[way];
        if (action) {
            draw_polygon(canvas, arrow, COUNT_OF(arrow),
                         touch_input_holds(touch, action) ? COLOR_YELLOW : color_fade(COLOR_CREAM, 0.8f));
        }
    }
}

static void draw_button(const TouchInput *touch, int button, Canvas *canvas) {
    const TouchSpot spot = touch_button_spot(button, touch->room);
    const bool held = touch_input_holds(touch, touch->layout.button_actions[button]);
    const Color color = held ? COLOR_INK : COLOR_CREAM;
    draw_disc(canvas, spot, held);
    draw_text(canvas, vec(spot.centre.x, spot.centre.y - spot.radius * 0.36f), touch_button_letter(button),
              (TextStyle){spot.radius * 0.62f, color, .align = ALIGN_CENTRE});
    draw_text(canvas, vec(spot.centre.x, spot.centre.y + spot.radius * 0.22f), tr(touch->layout.buttons[button]->label),
              (TextStyle){22, color, .align = ALIGN_CENTRE, .max_width = spot.radius * 1.72f});
}

void touch_overlay_draw(const TouchInput *touch, Canvas *canvas) {
    if (touch->offers_rewind) {
        const TouchSpot spot = touch_rewind_spot(touch->room);
        const bool held = touch_input_holds(touch, ACTION(MAX_ACTIONS + ARCADE_REWIND));
        draw_disc(canvas, spot, held);
        draw_sprite(canvas, &media_art_icon_rewind, spot.centre, (SpriteStyle){.tint = held ? COLOR_INK : COLOR_CREAM});
    }
    if (touch->layout.has_stick) {
        draw_stick(touch, canvas);
    }
    for (int i = 0; i < MAX_TOUCH_BUTTONS; i++) {
        if (touch->layout.buttons[i]) {
            draw_button(touch, i, canvas);
        }
    }
}
