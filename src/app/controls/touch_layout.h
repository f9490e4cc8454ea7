/* The touch controls that a game's actions ask for, and where on the screen they go. */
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

/* What the control is marked with, for prompts; it may be empty. */
const char *touch_label(TouchControl control);

typedef struct {
    Vec2 centre;
    float radius;
} TouchSpot;

/* `room` is the whole window in screen units: on a phone the controls spread into the bars beside the game. */
TouchSpot touch_stick_spot(Rect room);
TouchSpot touch_button_spot(const TouchLayout *layout, int button, Rect room);
TouchSpot touch_rewind_spot(Rect room);

Vec2 stick_direction(StickWay way);
