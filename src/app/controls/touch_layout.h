/* Which controls a game gets on a touch screen, worked out from the default bindings in its Action table:
 *
 * - An action that only the left mouse button has makes it a game of pointing. A finger is then the mouse, and each
 *   action on the mouse's other buttons or its wheel gets a button.
 * - In any other game the actions on a gamepad's left stick get a stick, and those on its face and shoulder buttons
 *   get buttons. */
#pragma once

#include "base/vec.h"
#include "core/rules.h"

enum { MAX_TOUCH_BUTTONS = 3, NO_ACTION = -1 };

typedef enum { STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN, STICK_WAYS } StickWay;

typedef struct {
    bool pointing, has_stick;
    int stick[STICK_WAYS]; /* actions */
    int buttons[MAX_TOUCH_BUTTONS];
    int button_count;
} TouchLayout;

TouchLayout touch_layout(const Rules *rules);

/* What the action's control is marked with, for prompts; empty if it has none. */
const char *touch_label(const Rules *rules, int action);

typedef struct {
    Vec2 centre;
    float radius;
} TouchSpot;

/* `room` is the whole window in screen units: on a phone the controls spread into the bars beside the game. */
TouchSpot touch_stick_spot(Rect room);
TouchSpot touch_button_spot(const TouchLayout *layout, int button, Rect room);
TouchSpot touch_rewind_spot(Rect room);

Vec2 stick_direction(StickWay way);
