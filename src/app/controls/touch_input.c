#include "app/controls/touch_input.h"

#include "app/controls/bindings.h"

/* Codes beyond all actions. A bare touch does nothing in a game, but starts one that is waiting. */
enum { BARE_TOUCH_BIT = 30, MOUSE_BUTTON_BIT = 31 };

/* In screen units and seconds. */
static const float stick_dead_zone = 16, stick_travel = 48;
static const float slack = 16; /* a finger that misses a small control by this much still has it */
static const float tap_travel = 18, longest_tap = 0.25f;
/* A touch waits this long to see if it is a swipe. After that it takes more, since a thumb rolls as it presses. */
static const float swipe_wait = 0.04f, early_swipe = 14, late_swipe = 44;

/* The play screen's pause button and the ready screen's cross are made for a mouse; a finger gets the whole corner. */
static const Rect corner = {1180, -SCREEN_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT + 100};
static const Vec2 corner_button = {1248, 32};

static bool is_on(TouchSpot spot, Vec2 at) { return vec_distance(spot.centre, at) < spot.radius + slack; }

static ActionSet button_at(const TouchInput *touch, Vec2 at) {
    for (int i = 0; i < MAX_TOUCH_BUTTONS; i++) {
        if (touch->layout.buttons[i] && is_on(touch_button_spot(i, touch->room), at)) {
            return touch->layout.button_actions[i];
        }
    }
    return 0;
}

const Finger *touch_input_finger(const TouchInput *touch, FingerRole role) {
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers[i].role == role) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

static FingerRole choose_role(const TouchInput *touch, Vec2 at) {
    const TouchLayout *layout = &touch->layout;
    if (touch->offers_rewind && is_on(touch_rewind_spot(touch->room), at)) {
        return FINGER_REWINDS;
    }
    if (!touch->offers_controls) {
        return touch_input_finger(touch, FINGER_POINTS) ? FINGER_PINCHES : FINGER_POINTS;
    }
    if (button_at(touch, at)) {
        return FINGER_PRESSES;
    }
    if (layout->pointing || rect_contains(corner, at)) {
        return FINGER_POINTS;
    }
    if (layout->drags) {
        return touch_input_finger(touch, FINGER_DRAGS) ? FINGER_TAPS : FINGER_DRAGS;
    }
    if (layout->anywhere) {
        return FINGER_TOUCHES;
    }
    return layout->has_stick && at.x < SCREEN_WIDTH / 2.0f ? FINGER_STEERS : FINGER_PRESSES;
}

/* The stick trails after a finger that overshoots, so that turning round never takes a long way back. */
static ActionSet steer(Finger *finger, const TouchLayout *layout) {
    const Vec2 push = vec_sub(finger->at, finger->origin);
    const Vec2 heading = vec_unit(push);
    const float length = vec_length(push);
    finger->origin = vec_sub(finger->at, vec_scale(heading, min_float(length, stick_travel)));
    ActionSet held = 0;
    for (StickWay way = 0; way < STICK_WAYS && length > stick_dead_zone; way++) {
        held |= vec_dot(heading, stick_direction(way)) > 0.45f ? layout->stick[way] : 0;
    }
    return held;
}

static ActionSet touch_or_swipe(const Finger *finger, const TouchLayout *layout) {
    const bool waiting = layout->swipe_down && finger->seconds < swipe_wait;
    const Vec2 way = vec_sub(finger->at, finger->origin);
    const bool swipes = way.y > max_float(waiting ? early_swipe : late_swipe, fabsf(way.x) / 2);
    if (layout->swipe_down && (swipes || (finger->held & layout->swipe_down))) {
        return layout->swipe_down;
    }
    return waiting ? 0 : layout->anywhere;
}

static void drag(TouchInput *touch, Vec2 by) {
    const Rect range = touch->offer.drag_range;
    touch->pointer = vec(clamp(touch->pointer.x + by.x, range.x, range.x + range.w),
                         clamp(touch->pointer.y + by.y, range.y, range.y + range.h));
    touch->pointer_moved = true;
}

/* One of the two has moved from `from` to `to`. */
static void pinch(TouchInput *touch, Vec2 from, Vec2 to, Vec2 other) {
    touch->pinch = (WindowEvent){
        WINDOW_PINCH,
        .pointer = vec_lerp(to, other, 0.5f),
        .slide = vec_scale(vec_sub(to, from), 0.5f),
        .spread = max_float(vec_distance(to, other), slack) / max_float(vec_distance(from, other), slack),
    };
}

/* Once it has been part of a pinch, a finger points no more: the pointer would jump. */
static void point(TouchInput *touch, Finger *finger, Vec2 from) {
    const Finger *other = touch_input_finger(touch, finger->role == FINGER_POINTS ? FINGER_PINCHES : FINGER_POINTS);
    if (other) {
        finger->strayed = touch->fingers[other - touch->fingers].strayed = true;
        pinch(touch, from, finger->at, other->at);
    } else if (!finger->strayed) {
        touch->pointer = finger->at;
        touch->pointer_moved = true;
        finger->held = ACTION(MOUSE_BUTTON_BIT);
    }
}

static void move(TouchInput *touch, Finger *finger, Vec2 at) {
    const TouchLayout *layout = &touch->layout;
    const Vec2 from = finger->at;
    finger->at = at;
    switch (finger->role) {
    case FINGER_POINTS:
    case FINGER_PINCHES:
        point(touch, finger, from);
        break;
    case FINGER_STEERS:
        finger->held = steer(finger, layout) | ACTION(BARE_TOUCH_BIT);
        break;
    case FINGER_PRESSES:
        /* Beside a stick, a thumb that is not being watched and misses every button means the main one. */
        finger->held = button_at(touch, at) ? button_at(touch, at)
                       : finger->held       ? finger->held
                                            : layout->button_actions[0];
        break;
    case FINGER_REWINDS:
        finger->held = ACTION(MAX_ACTIONS + ARCADE_REWIND);
        break;
    case FINGER_DRAGS:
        if (touch->offers_controls) {
            drag(touch, vec_sub(at, from));
        }
        finger->strayed = finger->strayed || vec_distance(at, finger->origin) > tap_travel;
        finger->held = layout->while_dragging | ACTION(BARE_TOUCH_BIT);
        break;
    case FINGER_TAPS:
        finger->held = layout->tap;
        break;
    case FINGER_TOUCHES:
        finger->held = touch_or_swipe(finger, layout);
        break;
    case FINGER_LIFTED:
        break;
    }
}

static void put_down(TouchInput *touch, int id, Vec2 at) {
    const FingerRole role = choose_role(touch, at);
    const Finger *unused = touch_input_finger(touch, FINGER_LIFTED);
    const bool may_be_several = role == FINGER_PRESSES || role == FINGER_TOUCHES;
    if (!unused || (!may_be_several && touch_input_finger(touch, role))) {
        return;
    }
    /* On the drawn stick, its arrows work as buttons. Anywhere else the stick comes to the finger. */
    const TouchSpot stick = touch_stick_spot(touch->room);
    Finger *finger = &touch->fingers[unused - touch->fingers];
    *finger = (Finger){role, id, at, .origin = role == FINGER_STEERS && is_on(stick, at) ? stick.centre : at};
    touch->pointer = role == FINGER_DRAGS ? touch->offer.dragged : touch->pointer;
    move(touch, finger,
         role == FINGER_POINTS && touch->offers_controls && rect_contains(corner, at) ? corner_button : at);
}

static void lift(TouchInput *touch, Finger *finger) {
    if (finger->role == FINGER_DRAGS && !finger->strayed && finger->seconds < longest_tap) {
        touch->tapped |= touch->layout.tap;
    } else if (finger->role == FINGER_TOUCHES && !finger->held) {
        touch->tapped |= touch->layout.anywhere;
    }
    *finger = (Finger){0};
}

bool touch_input_follow(TouchInput *touch, const WindowEvent *event) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        const bool is_this = finger->role != FINGER_LIFTED && finger->id == event->finger;
        if (event->kind == WINDOW_FOCUS_LOST) {
            *finger = (Finger){0};
        } else if (is_this && event->kind == WINDOW_FINGER_UP) {
            lift(touch, finger);
        } else if (is_this && event->kind == WINDOW_FINGER_MOVE) {
            move(touch, finger, event->pointer);
        }
    }
    if (event->kind == WINDOW_FINGER_DOWN) {
        put_down(touch, event->finger, event->pointer);
    }
    return event->kind == WINDOW_FINGER_DOWN || event->kind == WINDOW_FINGER_UP || event->kind == WINDOW_FINGER_MOVE;
}

/* A touch stops waiting; and a drag says again where it is, which a game that stood still has forgotten. */
void touch_input_advance(TouchInput *touch, float elapsed) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (touch->offers_controls && (finger->role == FINGER_TOUCHES || finger->role == FINGER_DRAGS)) {
            move(touch, finger, finger->at);
        }
        finger->seconds += elapsed;
    }
}

static ActionSet all_held(const TouchInput *touch) {
    ActionSet held = touch->tapped;
    for (int i = 0; i < MAX_FINGERS; i++) {
        held |= touch->fingers[i].held;
    }
    return held;
}

bool touch_input_holds(const TouchInput *touch, ActionSet controls) { return (all_held(touch) & controls) != 0; }

bool touch_input_next_event(TouchInput *touch, WindowEvent *event) {
    if (touch->pinch.spread > 0) {
        *event = touch->pinch;
        touch->pinch.spread = 0;
        return true;
    }
    if (touch->pointer_moved) {
        touch->pointer_moved = false;
        *event = (WindowEvent){WINDOW_POINTER, .pointer = touch->pointer};
        return true;
    }
    touch->tapped &= ~touch->reported;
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
