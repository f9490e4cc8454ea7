#include "app/controls/menu_input.h"

#include <string.h>

static const float first_repeat_seconds = 0.38f;
static const float repeat_seconds = 0.11f;
/* A mouse that is only nudged does not take the focus from the keys. In screen units. */
static const float nudge = 12;

static const struct {
    UiCommand command;
    const char *keys[4], *mouse[2], *pad[3];
} menu_controls[] = {
    {UI_LEFT, {"Left", "A"}, .pad = {"dpleft", "leftx-"}},
    {UI_RIGHT, {"Right", "D"}, .pad = {"dpright", "leftx+"}},
    {UI_UP, {"Up", "W"}, .pad = {"dpup", "lefty-"}},
    {UI_DOWN, {"Down", "S"}, .pad = {"dpdown", "lefty+"}},
    {UI_NEXT, .keys = {"Tab"}},
    {UI_CONFIRM, {"Return", "Space", "Keypad Enter"}, .pad = {"a"}},
    {UI_BACK, {"Escape"}, {"right"}, {"b"}},
    {UI_PAGE_BACK, {"PageUp"}, {"wheel-up"}, {"leftshoulder"}},
    {UI_PAGE_FORWARD, {"PageDown"}, {"wheel-down"}, {"rightshoulder"}},
    {UI_CLICK, .mouse = {"left"}},
};

UiCommand menu_command_for(Control control) {
    const Phrase name = control_name(control);
    for (int i = 0; i < COUNT_OF(menu_controls); i++) {
        const char *const *names = control.device == DEVICE_PAD     ? menu_controls[i].pad
                                   : control.device == DEVICE_MOUSE ? menu_controls[i].mouse
                                                                    : menu_controls[i].keys;
        if (text_find(names, name.text) >= 0) {
            return menu_controls[i].command;
        }
    }
    return UI_NOTHING;
}

bool always_pauses(Control control) {
    return control_is(control, DEVICE_KEYBOARD, "Escape") || control_is(control, DEVICE_PAD, "start");
}

Control leaving_key(void) { return control_named(DEVICE_KEYBOARD, "Q"); }

static bool is_direction(UiCommand command) { return command >= UI_LEFT && command <= UI_NEXT; }

static void enqueue(MenuInput *menu, UiCommand command) {
    if (menu->queued < MENU_QUEUE_LENGTH) {
        menu->queue[menu->queued++] = (UiInput){.command = command, .pointer = menu->pointer};
    }
}

static void follow_pointer(MenuInput *menu, const WindowEvent *event) {
    if (event->kind == WINDOW_POINTER || event->control.device == DEVICE_MOUSE) {
        menu->pointer = event->pointer;
        menu->pointer_rests = menu->pointer_rests && vec_distance(menu->pointer, menu->resting_place) < nudge;
        menu->pointer_moved = menu->pointer_moved || (event->kind == WINDOW_POINTER && !menu->pointer_rests);
    } else if (event->kind == WINDOW_PRESS) {
        menu->pointer_rests = true;
        menu->resting_place = menu->pointer;
    }
}

void menu_input_feed(MenuInput *menu, const WindowEvent *event, bool wanted) {
    const bool pressed = event->kind == WINDOW_PRESS;
    follow_pointer(menu, event);
    if (event->kind == WINDOW_PAD_REMOVED ||
        (event->kind == WINDOW_RELEASE && control_equal(event->control, menu->repeating))) {
        menu->repeating = (Control){0};
    }
    const UiCommand command = pressed || event->kind == WINDOW_RELEASE ? menu_command_for(event->control) : UI_NOTHING;
    if (command == UI_CLICK) {
        menu->pointer_down = pressed;
    }
    /* Only directions repeat, so a key still held from play chooses nothing. */
    if (!wanted || !pressed || command == UI_NOTHING || event->with_alt || (event->repeat && !is_direction(command))) {
        return;
    }
    enqueue(menu, command);
    if (event->control.device == DEVICE_PAD && is_direction(command)) {
        menu->repeating = event->control;
        menu->seconds_to_repeat = first_repeat_seconds;
    }
}

UiInput menu_input_take(MenuInput *menu, float elapsed, bool ready) {
    menu->seconds_to_repeat -= elapsed;
    if (menu->repeating.device != DEVICE_NONE && menu->seconds_to_repeat <= 0) {
        menu->seconds_to_repeat = repeat_seconds;
        enqueue(menu, menu_command_for(menu->repeating));
    }
    UiInput input = {UI_NOTHING, menu->pointer, menu->pointer_moved, menu->pointer_down, elapsed};
    menu->pointer_moved = false;
    if (ready && menu->queued > 0) {
        input.command = menu->queue[0].command;
        input.pointer = menu->queue[0].pointer;
        memmove(menu->queue, menu->queue + 1, (size_t)--menu->queued * sizeof(UiInput));
    }
    return input;
}

void menu_input_clear(MenuInput *menu) {
    menu->queued = 0;
    menu->repeating = (Control){0};
}

bool menu_input_is_pending(const MenuInput *menu) { return menu->queued > 0 || menu->repeating.device != DEVICE_NONE; }
