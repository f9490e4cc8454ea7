/* From fingers to presses. In menus a finger is the mouse. In play it works the controls of touch_layout.h, which
 * are controls of DEVICE_TOUCH: their code is the game's action, or MAX_ACTIONS plus the arcade's. */
#pragma once

#include "app/controls/touch_layout.h"
#include "platform/window_event.h"

enum { MAX_FINGERS = 10 };

typedef enum { FINGER_LIFTED, FINGER_POINTS, FINGER_STEERS, FINGER_PRESSES, FINGER_REWINDS } FingerRole;

typedef struct {
    FingerRole role;
    int id;
    Vec2 at, stick_centre;
    ActionSet held; /* bit n is the control with code n */
} Finger;

/* Starts as {0}. */
typedef struct {
    /* What is on the screen now. */
    const Rules *rules; /* the game whose controls are offered, or NULL */
    bool offers_rewind;
    Rect room;

    Finger fingers[MAX_FINGERS];
    ActionSet reported;
    Vec2 pointer;
    bool pointer_moved;
} TouchInput;

/* Every event goes here; true if it was a finger's, and so is for nothing else. */
bool touch_input_follow(TouchInput *touch, const WindowEvent *event);

/* The presses, releases and pointer moves that the fingers have made since. False when there are no more. */
bool touch_input_next_event(TouchInput *touch, WindowEvent *event);

bool touch_input_holds(const TouchInput *touch, int code);

/* NULL if there is none. */
const Finger *touch_input_finger(const TouchInput *touch, FingerRole role);
