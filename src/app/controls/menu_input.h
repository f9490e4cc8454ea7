/* The menus' own controls, which cannot be rebound, queued so that a screen gets one command a frame. */
#pragma once

#include "media/widgets/widgets_host.h"
#include "platform/window_event.h"

enum { MENU_QUEUE_LENGTH = 16 };

/* Starts as {0}. */
typedef struct {
    UiInput queue[MENU_QUEUE_LENGTH];
    int queued;
    Vec2 pointer;
    bool pointer_moved, pointer_down;
    bool pointer_rests; /* a key or a gamepad has been used since it last really moved */
    Vec2 resting_place;
    Control repeating; /* a gamepad direction that is held; keys repeat by themselves */
    float seconds_to_repeat;
} MenuInput;

UiCommand menu_command_for(Control control);

/* Escape and a gamepad's Start, whatever the bindings. */
bool always_pauses(Control control);

/* Saves and leaves from the pause screen. */
Control leaving_key(void);

/* Follows the pointer and releases; queues a press only if `wanted`. */
void menu_input_feed(MenuInput *menu, const WindowEvent *event, bool wanted);

/* Commands wait until the screen is `ready` for them. */
UiInput menu_input_take(MenuInput *menu, float elapsed, bool ready);

void menu_input_clear(MenuInput *menu);

/* Whether a later frame will get a command with no further event. */
bool menu_input_is_pending(const MenuInput *menu);
