#include "app/controls/touch_layout.h"

#include "base/translate.h"

TouchLayout touch_layout(const Rules *rules) {
    TouchLayout layout = {.stick = {NO_ACTION, NO_ACTION, NO_ACTION, NO_ACTION}};
    for (int i = 0; i < rules->action_count; i++) {
        const TouchControl control = rules->actions[i].touch;
        if (control >= TOUCH_STICK_LEFT && control <= TOUCH_STICK_DOWN) {
            layout.stick[control - TOUCH_STICK_LEFT] = i;
            layout.has_stick = true;
        } else if (control >= TOUCH_BUTTON_A && control <= TOUCH_BUTTON_C) {
            layout.buttons[control - TOUCH_BUTTON_A] = i;
            layout.button_count = max_int(layout.button_count, (int)control - TOUCH_BUTTON_A + 1);
        }
        layout.pointing = layout.pointing || control == TOUCH_POINTING;
    }
    return layout;
}

const char *touch_label(TouchControl control) {
    static const char *const marks[] = {[TOUCH_NOTHING] = "",   [TOUCH_STICK_LEFT] = "←", [TOUCH_STICK_RIGHT] = "→",
                                        [TOUCH_STICK_UP] = "↑", [TOUCH_STICK_DOWN] = "↓", [TOUCH_BUTTON_A] = "A",
                                        [TOUCH_BUTTON_B] = "B", [TOUCH_BUTTON_C] = "C",   [TOUCH_POINTING] = ""};
    return control == TOUCH_TAP ? tr("Tap") : marks[control];
}

TouchSpot touch_stick_spot(Rect room) { return (TouchSpot){vec(room.x + 150, room.y + room.h - 160), 112}; }

TouchSpot touch_button_spot(const TouchLayout *layout, int button, Rect room) {
    static const TouchSpot round_the_thumb[MAX_TOUCH_BUTTONS] = {
        {{-104, -140}, 68}, {{-256, -96}, 52}, {{-84, -312}, 52}};
    TouchSpot spot = round_the_thumb[button];
    if (layout->pointing) {
        spot = (TouchSpot){vec(-72, -110 - 126 * (float)button), 42};
    } else if (!layout->has_stick && button == 1) {
        /* The left thumb is free. */
        spot = (TouchSpot){vec(-room.w - round_the_thumb[0].centre.x, round_the_thumb[0].centre.y), 68};
    }
    spot.centre = vec_add(spot.centre, vec(room.x + room.w, room.y + room.h));
    return spot;
}

TouchSpot touch_rewind_spot(Rect room) { return (TouchSpot){vec(room.x + room.w - 66, 270), 34}; }

Vec2 stick_direction(StickWay way) {
    static const Vec2 directions[STICK_WAYS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return directions[way];
}
