/* From fingers to presses. In menus a finger is the mouse, and two make a pinch. In play they work the controls of
 * touch_layout.h, which are controls of DEVICE_TOUCH: their code is the game's action, or MAX_ACTIONS plus the
 * arcade's. */
#pragma once

#include "app/controls/touch_layout.h"
#include "media/contract/view.h"
#include "platform/window_event.h"

enum { MAX_FINGERS = 10 };

/* What a finger does is settled by where it comes down. */
typedef enum {
    FINGER_LIFTED,
    FINGER_POINTS,
    FINGER_PINCHES, /* with the one that points */
    FINGER_STEERS,
    FINGER_PRESSES,
    FINGER_REWINDS,
    FINGER_DRAGS,
    FINGER_TAPS,    /* while another drags */
    FINGER_TOUCHES, /* anywhere, and may yet swipe */
} FingerRole;

typedef struct {
    FingerRole role;
    int id;
    Vec2 at;
    Vec2 origin;    /* where it came down; the centre of its stick */
    float seconds;  /* since then */
    bool strayed;   /* too far for a tap, or into a pinch */
    ActionSet held; /* bit n is the control with code n */
} Finger;

/* Starts as {0}. */
typedef struct {
    /* What is on the screen now. */
    bool offers_controls, offers_rewind;
    TouchLayout layout;
    TouchOffer offer;
    Rect room;

    Finger fingers[MAX_FINGERS];
    ActionSet tapped; /* by fingers that have gone again */
    ActionSet reported;
    Vec2 pointer;
    bool pointer_moved;
    WindowEvent pinch; /* waiting to be taken, if its spread is not 0 */
} TouchInput;

/* Every event goes here; true if it was a finger's, and so is for nothing else. */
bool touch_input_follow(TouchInput *touch, const WindowEvent *event);

/* Once a frame, after its events. */
void touch_input_advance(TouchInput *touch, float elapsed);

/* The presses, releases and pointer moves that the fingers have made since. False when there are no more. */
bool touch_input_next_event(TouchInput *touch, WindowEvent *event);

/* Whether any of these controls is held. */
bool touch_input_holds(const TouchInput *touch, ActionSet controls);

/* NULL if there is none. */
const Finger *touch_input_finger(const TouchInput *touch, FingerRole role);
