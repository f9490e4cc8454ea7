#include "app/controls/touch_input.h"

#include "app/controls/bindings.h"

enum { MOUSE_BUTTON_BIT = 31 };

/* In screen units. */
static const float stick_dead_zone = 20;
static const float stick_travel = 64;
static const float slack = 16; /* a finger that misses a small control by this much still has it */

/* The play screen's pause button and the ready screen's cross are made for a mouse; a finger gets the whole corner. */
static const Rect corner = {1180, -SCREEN_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT + 100};
static const Vec2 corner_button = {1248, 32};

static float distance_to(TouchSpot spot, Vec2 at) { return vec_distance(spot.centre, at) - spot.radius; }

static int nearest_button(const TouchInput *touch, const TouchLayout *layout, Vec2 at, float *distance) {
    int action = NO_ACTION;
    *distance = INFINITY;
    for (int i = 0; i < layout->button_count; i++) {
        const float gap = distance_to(touch_button_spot(layout, i, touch->room), at);
        /* Far from them all, a thumb that is not being watched means the main one. */
        const float weighed = i == 0 && !layout->pointing && at.x > SCREEN_WIDTH / 2.0f ? min_float(gap, 50) : gap;
        if (weighed < *distance) {
            *distance = weighed;
            action = layout->buttons[i];
        }
    }
    return action;
}

static FingerRole choose_role(const TouchInput *touch, Vec2 at) {
    if (touch->offers_rewind && distance_to(touch_rewind_spot(touch->room), at) < slack) {
        return FINGER_REWINDS;
    }
    if (!touch->rules || rect_contains(corner, at)) {
        return FINGER_POINTS;
    }
    const TouchLayout layout = touch_layout(touch->rules);
    float distance = 0;
    nearest_button(touch, &layout, at, &distance);
    if (layout.pointing && distance > slack) {
        return FINGER_POINTS;
    }
    return layout.has_stick && at.x < SCREEN_WIDTH / 2.0f ? FINGER_STEERS : FINGER_PRESSES;
}

static ActionSet bit_of(int action) { return action == NO_ACTION ? 0 : ACTION(action); }

/* The stick trails after a finger that overshoots, so that turning round never takes a long way back. */
static ActionSet steer(Finger *finger, const TouchLayout *layout) {
    const Vec2 push = vec_sub(finger->at, finger->stick_centre);
    const Vec2 heading = vec_unit(push);
    const float length = vec_length(push);
    finger->stick_centre = vec_sub(finger->at, vec_scale(heading, min_float(length, stick_travel)));
    ActionSet held = 0;
    for (StickWay way = 0; way < STICK_WAYS && length > stick_dead_zone; way++) {
        held |= vec_dot(heading, stick_direction(way)) > 0.45f ? bit_of(layout->stick[way]) : 0;
    }
    return held;
}

static void move(TouchInput *touch, Finger *finger, Vec2 at) {
    finger->at = at;
    if (finger->role == FINGER_POINTS) {
        touch->pointer = at;
        touch->pointer_moved = true;
        finger->held = ACTION(MOUSE_BUTTON_BIT);
    } else if (finger->role == FINGER_REWINDS) {
        finger->held = ACTION(MAX_ACTIONS + ARCADE_REWIND);
    } else if (touch->rules) {
        const TouchLayout layout = touch_layout(touch->rules);
        float distance = 0;
        finger->held = finger->role == FINGER_STEERS ? steer(finger, &layout)
                                                     : bit_of(nearest_button(touch, &layout, at, &distance));
    }
}

const Finger *touch_input_finger(const TouchInput *touch, FingerRole role) {
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers[i].role == role) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

static void put_down(TouchInput *touch, int id, Vec2 at) {
    const FingerRole role = choose_role(touch, at);
    const Finger *unused = touch_input_finger(touch, FINGER_LIFTED);
    if (!unused || (role != FINGER_PRESSES && touch_input_finger(touch, role))) {
        return;
    }
    /* On the drawn stick, its arrows work as buttons. Anywhere else the stick comes to the finger. */
    const TouchSpot stick = touch_stick_spot(touch->room);
    Finger *finger = &touch->fingers[unused - touch->fingers];
    *finger = (Finger){role, id, .stick_centre = distance_to(stick, at) < slack ? stick.centre : at};
    move(touch, finger, touch->rules && rect_contains(corner, at) ? corner_button : at);
}

bool touch_input_follow(TouchInput *touch, const WindowEvent *event) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        const bool is_this = finger->role != FINGER_LIFTED && finger->id == event->finger;
        if (event->kind == WINDOW_FOCUS_LOST || (is_this && event->kind == WINDOW_FINGER_UP)) {
            *finger = (Finger){0};
        } else if (is_this && event->kind == WINDOW_FINGER_MOVE) {
            move(touch, finger, event->pointer);
        }
    }
    if (event->kind == WINDOW_FINGER_DOWN) {
        put_down(touch, event->finger, event->pointer);
    }
    return event->kind == WINDOW_FINGER_DOWN || event->kind == WINDOW_FINGER_UP || event->kind == WINDOW_FINGER_MOVE;
}

static ActionSet all_held(const TouchInput *touch) {
    ActionSet held = 0;
    for (int i = 0; i < MAX_FINGERS; i++) {
        held |= touch->fingers[i].held;
    }
    return held;
}

bool touch_input_holds(const TouchInput *touch, int code) { return (all_held(touch) & bit_of(code)) != 0; }

bool touch_input_next_event(TouchInput *touch, WindowEvent *event) {
    if (touch->pointer_moved) {
        touch->pointer_moved = false;
        *event = (WindowEvent){WINDOW_POINTER, .pointer = touch->pointer};
        return true;
    }
    const ActionSet changed = all_held(touch) ^ touch->reported;
    if (!changed) {
        return false;
    }
    const int bit = __builtin_ctzll(changed);
    touch->reported ^= ACTION(bit);
    *event = (WindowEvent){touch->reported & ACTION(bit) ? WINDOW_PRESS : WINDOW_RELEASE,
                           bit == MOUSE_BUTTON_BIT ? (Control){DEVICE_MOUSE, MOUSE_LEFT} : (Control){DEVICE_TOUCH, bit},
                           .pointer = touch->pointer};
    return true;
}
