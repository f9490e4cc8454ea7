#include "app/controls/touch_layout.h"

#include "base/text.h"
#include "base/translate.h"

static bool is_on_pad(const Action *action, const char *name) {
    for (int i = 0; i < COUNT_OF(action->pad); i++) {
        if (action->pad[i] && text_equal(action->pad[i], name)) {
            return !action->second_player;
        }
    }
    return false;
}

static bool is_click(const Action *action) { return action->mouse && text_equal(action->mouse, "left"); }

static bool deserves_button(const Action *action, bool pointing) {
    if (pointing) {
        return action->mouse && !is_click(action);
    }
    return is_on_pad(action, "a") || is_on_pad(action, "b") || is_on_pad(action, "x") ||
           is_on_pad(action, "leftshoulder") || is_on_pad(action, "rightshoulder");
}

TouchLayout touch_layout(const Rules *rules) {
    static const char *const axes[STICK_WAYS] = {"leftx-", "leftx+", "lefty-", "lefty+"};
    TouchLayout layout = {.stick = {NO_ACTION, NO_ACTION, NO_ACTION, NO_ACTION}};
    for (int i = 0; i < rules->action_count; i++) {
        layout.pointing = layout.pointing || (is_click(&rules->actions[i]) && !rules->actions[i].keys[0]);
    }
    for (int i = 0; i < rules->action_count; i++) {
        for (StickWay way = 0; way < STICK_WAYS && !layout.pointing; way++) {
            if (is_on_pad(&rules->actions[i], axes[way])) {
                layout.stick[way] = i;
                layout.has_stick = true;
            }
        }
        if (deserves_button(&rules->actions[i], layout.pointing) && layout.button_count < MAX_TOUCH_BUTTONS) {
            layout.buttons[layout.button_count++] = i;
        }
    }
    return layout;
}

const char *touch_label(const Rules *rules, int action) {
    static const char *const arrows[STICK_WAYS] = {"←", "→", "↑", "↓"};
    static const char *const letters[MAX_TOUCH_BUTTONS] = {"A", "B", "C"};
    const TouchLayout layout = touch_layout(rules);
    for (StickWay way = 0; way < STICK_WAYS; way++) {
        if (layout.stick[way] == action) {
            return arrows[way];
        }
    }
    for (int i = 0; i < layout.button_count; i++) {
        if (layout.buttons[i] == action) {
            return letters[i];
        }
    }
    /* Where the game is played by pointing, a click stands for the gamepad's main button. */
    return layout.pointing && is_on_pad(&rules->actions[action], "a") ? tr("Tap") : "";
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
