#include "app/controls/game_input.h"

static bool is_ended_by(HeldControl held, const WindowEvent *event) {
    return event->kind == WINDOW_FOCUS_LOST ||
           (event->kind == WINDOW_PAD_REMOVED && held.control.device == DEVICE_PAD && held.pad == event->pad) ||
           (event->kind == WINDOW_RELEASE && control_equal(held.control, event->control) && held.pad == event->pad);
}

void game_input_follow(GameInput *input, const WindowEvent *event) {
    if (event->kind == WINDOW_POINTER || event->control.device == DEVICE_MOUSE) {
        input->pointer = event->pointer;
        input->pointer_moved = true;
    }
    for (int i = input->held_count - 1; i >= 0; i--) {
        if (is_ended_by(input->held[i], event)) {
            input->held[i] = input->held[--input->held_count];
        }
    }
}

void game_input_press(GameInput *input, const Bindings *bindings, int page, const WindowEvent *event) {
    for (int i = 0; i < input->held_count; i++) {
        if (control_equal(input->held[i].control, event->control) && input->held[i].pad == event->pad) {
            return;
        }
    }
    input->unseen_presses |=
        bindings_lookup(bindings, page, event->control, event->pad) & ~game_input_held(input, bindings, page);
    if (event->control.device == DEVICE_MOUSE && !input->unseen_click) {
        input->unseen_click = true;
        input->pointer_at_click = event->pointer;
    }
    if (input->held_count < MAX_HELD_CONTROLS) {
        input->held[input->held_count++] = (HeldControl){event->control, event->pad};
    }
}

ActionSet game_input_held(const GameInput *input, const Bindings *bindings, int page) {
    ActionSet actions = 0;
    for (int i = 0; i < input->held_count; i++) {
        actions |= bindings_lookup(bindings, page, input->held[i].control, input->held[i].pad);
    }
    return actions;
}

Input game_input_sample(GameInput *input, const Bindings *bindings, int page, Input previous) {
    Input next = previous;
    /* An action that was let go and pressed again within a tick is seen released first, and pressed next. */
    const ActionSet pressed_again = input->unseen_presses & previous.held;
    next.held = (game_input_held(input, bindings, page) | input->unseen_presses) & ~pressed_again;
    input->unseen_presses = pressed_again;

    if (input->pointer_moved || input->unseen_click) {
        /* A click counts where it was made, even if the pointer has moved on since. */
        const Vec2 pointer = input->unseen_click ? input->pointer_at_click : input->pointer;
        next.pointer_x = (int16_t)round_to_int(clamp(pointer.x, -SCREEN_WIDTH, 2 * SCREEN_WIDTH));
        next.pointer_y = (int16_t)round_to_int(clamp(pointer.y, -SCREEN_HEIGHT, 2 * SCREEN_HEIGHT));
        input->pointer_moved = input->unseen_click;
        input->unseen_click = false;
    }
    return next;
}

void game_input_forget_past(GameInput *input) {
    input->unseen_presses = 0;
    input->unseen_click = false;
    input->pointer_moved = false;
}
