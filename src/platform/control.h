/* One thing that can be pressed: a key (by its position), a mouse button or wheel notch, a gamepad button,
 * one direction of a stick, or a control drawn on a touch screen. */
#pragma once

#include "base/text.h"

typedef enum { DEVICE_NONE, DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

typedef struct {
    Device device;
    int code;
} Control;

enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

/* A gamepad's codes are its buttons, and from here on two for each axis: negative, then positive. */
enum { PAD_FIRST_AXIS = 32 };

static inline bool control_equal(Control a, Control b) { return a.device == b.device && a.code == b.code; }

/* By the names in core/input.h. DEVICE_NONE if there is no such control, or the name is NULL. */
Control control_named(Device device, const char *name);
Phrase control_name(Control control);

/* Whether it is the control of that name on that device. */
bool control_is(Control control, Device device, const char *name);

/* What the player calls it: in their language, and by what their layout or their make of gamepad prints on it. */
Phrase control_label(Control control);

/* The same for a gamepad's control of that name. */
const char *control_pad_label(const char *name);
