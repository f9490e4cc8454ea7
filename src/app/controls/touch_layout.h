/* The touch controls that a game's actions ask for, and where on the screen they go. */
#pragma once

#include "base/vec.h"
#include "core/rules.h"

enum { MAX_TOUCH_BUTTONS = 3 };

typedef enum { STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN, STICK_WAYS } StickWay;

/* Each control's actions; one with none is not there. */
typedef struct {
    ActionSet stick[STICK_WAYS];
    ActionSet anywhere, swipe_down, while_dragging, tap;
    bool has_stick, drags, pointing;
    const Action *buttons[MAX_TOUCH_BUTTONS]; /* NULL where there is none */
    ActionSet button_actions[MAX_TOUCH_BUTTONS];
} TouchLayout;

TouchLayout touch_layout(const Rules *rules, ActionSet lacking);

/* What a prompt asks the finger to do; it may be empty. */
Phrase touch_label(TouchControl control);

/* What is written on a button. */
const char *touch_button_letter(int button);

typedef struct {
    Vec2 centre;
    float radius;
} TouchSpot;

/* `room` is the whole window in screen units. The controls lie in its margins, where they cover nothing: beside the
 * picture on a phone, and above and below it on a tablet. */
TouchSpot touch_stick_spot(Rect room);
TouchSpot touch_button_spot(int button, Rect room);
TouchSpot touch_rewind_spot(Rect room);

Vec2 stick_direction(StickWay way);
