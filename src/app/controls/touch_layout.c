#include "app/controls/touch_layout.h"

#include "base/translate.h"

/* In screen units. A phone of 19.5:9 has margins of 140 at the sides, and a tablet of 4:3 has 120 above and below. */
static const float side_inset = 70, side_radius = 62, side_lift = 130;
static const float foot_inset = 60, foot_radius = 54, foot_indent = 110;
static const float button_pitch = 140, rewind_radius = 38;

TouchLayout touch_layout(const Rules *rules, ActionSet lacking) {
    TouchLayout layout = {0};
    for (int i = 0; i < rules->action_count; i++) {
        const TouchControl control = lacking & ACTION(i) ? TOUCH_NOTHING : rules->actions[i].touch;
        if (control >= TOUCH_STICK_LEFT && control <= TOUCH_STICK_DOWN) {
            layout.stick[control - TOUCH_STICK_LEFT] = ACTION(i);
            layout.has_stick = true;
        } else if (control >= TOUCH_BUTTON_A && control <= TOUCH_BUTTON_C) {
            layout.buttons[control - TOUCH_BUTTON_A] = &rules->actions[i];
            layout.button_actions[control - TOUCH_BUTTON_A] = ACTION(i);
        }
        layout.anywhere |= control == TOUCH_ANYWHERE ? ACTION(i) : 0;
        layout.swipe_down |= control == TOUCH_SWIPE_DOWN ? ACTION(i) : 0;
        layout.while_dragging |= control == TOUCH_WHILE_DRAGGING ? ACTION(i) : 0;
        layout.tap |= control == TOUCH_TAP ? ACTION(i) : 0;
        layout.drags = layout.drags || control == TOUCH_DRAG;
        layout.pointing = layout.pointing || control == TOUCH_POINTING;
    }
    return layout;
}

const char *touch_button_letter(int button) {
    static const char *const letters[MAX_TOUCH_BUTTONS] = {"A", "B", "C"};
    return letters[button];
}

Phrase touch_label(TouchControl control) {
    static const char *const gestures[] = {
        [TOUCH_STICK_LEFT] = N_("Drag left"),
        [TOUCH_STICK_RIGHT] = N_("Drag right"),
        [TOUCH_STICK_UP] = N_("Drag up"),
        [TOUCH_STICK_DOWN] = N_("Drag down"),
        [TOUCH_ANYWHERE] = N_("Touch"),
        [TOUCH_SWIPE_DOWN] = N_("Swipe down"),
        [TOUCH_DRAG] = N_("Drag"),
        [TOUCH_TAP] = N_("Tap"),
        [TOUCH_POINTING] = N_("Drag"),
    };
    if (control >= TOUCH_BUTTON_A && control <= TOUCH_BUTTON_C) {
        return phrase(tr("Touch %s"), touch_button_letter((int)control - TOUCH_BUTTON_A));
    }
    return phrase("%s", gestures[control] ? tr(gestures[control]) : "");
}

static bool is_tall(Rect room) { return room.h - SCREEN_HEIGHT > room.w - SCREEN_WIDTH + foot_inset; }

TouchSpot touch_button_spot(int button, Rect room) {
    const Vec2 corner = {room.x + room.w, room.y + room.h};
    const float along = button_pitch * (float)button;
    return is_tall(room) ? (TouchSpot){vec_sub(corner, vec(foot_indent + along, foot_inset)), foot_radius}
                         : (TouchSpot){vec_sub(corner, vec(side_inset, side_lift + along)), side_radius};
}

TouchSpot touch_stick_spot(Rect room) {
    TouchSpot spot = touch_button_spot(0, room);
    spot.centre.x = SCREEN_WIDTH - spot.centre.x;
    return spot;
}

/* Out of the way of a thumb that is not being watched; and with no margin to lie in, of the games' instruments. */
TouchSpot touch_rewind_spot(Rect room) {
    if (is_tall(room)) {
        return (TouchSpot){vec(SCREEN_WIDTH - foot_indent - button_pitch, room.y + foot_inset), rewind_radius};
    }
    const bool fits_beside = -room.x > side_inset + rewind_radius;
    return (TouchSpot){fits_beside ? touch_button_spot(MAX_TOUCH_BUTTONS, room).centre
                                   : vec(room.x + rewind_radius + 8, SCREEN_HEIGHT / 2.0f),
                       rewind_radius};
}

Vec2 stick_direction(StickWay way) {
    static const Vec2 directions[STICK_WAYS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return directions[way];
}
