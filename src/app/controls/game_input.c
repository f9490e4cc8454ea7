#include "app/controls/game_input.h"

/* In screen units: more than a knock against the desk. */
static const float travel_to_lead = 24;

static bool is_ended_by(HeldControl held, const WindowEvent *event) {
    return event->kind == WINDOW_FOCUS_LOST ||
           (event->kind == WINDOW_PAD_REMOVED && held.control.device == DEVICE_PAD && held.pad == event->pad) ||
           (event->kind == WINDOW_RELEASE && control_equal(held.control, event->control) && held.pad == event->pad);
}

void game_input_follow(GameInput *input, const WindowEvent *event) {
    if (event->kind == WINDOW_POINTER || event->control.device == DEVICE_MOUSE) {
        input->pointer_travel += vec_distance(input->pointer, event->pointer);
        input->pointer = event->pointer;
        input->pointer_moved = true;
    }
    if (event->kind == WINDOW_PAD_REMOVED) {
        seating_unplug(&input->seating, event->pad);
    }
    for (int i = input->held_count - 1; i >= 0; i--) {
        if (is_ended_by(input->held[i], event)) {
            input->held[i] = input->held[--input->held_count];
        }
    }
}

/* A mouse button that is bound in the second half goes with that half's keys. */
static Controller controller_of(HeldControl held, int half) {
    if (held.control.device == DEVICE_PAD) {
        return pad_controller(held.pad);
    }
    if (half == 1) {
        return CONTROLLER_SECOND_KEYS;
    }
    return held.control.device == DEVICE_KEYBOARD ? CONTROLLER_FIRST_KEYS : CONTROLLER_MOUSE;
}

ActionSet game_input_meaning(const Seating *seating, const Bindings *bindings, int page, HeldControl held) {
    const ActionSet rows = bindings_lookup(bindings, page, held.control);
    if (page == ARCADE_PAGE) {
        return rows;
    }
    const ActionPage list = action_page(page);
    ActionSet actions = 0;
    for (int half = 0; half < list.halves; half++) {
        const int player = seating_player(seating, controller_of(held, half), list.player_count);
        const bool reads_this_half = held.control.device != DEVICE_PAD || player % list.halves == half;
        if (player != NO_PLAYER && reads_this_half) {
            actions |= actions_of_player(rows, half, list.action_count) << (player * list.action_count);
        }
    }
    return actions;
}

void game_input_press(GameInput *input, const Bindings *bindings, int page, const WindowEvent *event) {
    for (int i = 0; i < input->held_count; i++) {
        if (control_equal(input->held[i].control, event->control) && input->held[i].pad == event->pad) {
            return;
        }
    }
    const HeldControl pressed = {event->control, event->pad};
    input->unseen_presses |=
        game_input_meaning(&input->seating, bindings, page, pressed) & ~game_input_held(input, bindings, page);
    if (event->control.device == DEVICE_MOUSE && !input->unseen_click) {
        input->unseen_click = true;
        input->pointer_at_click = event->pointer;
    }
    if (input->held_count < MAX_HELD_CONTROLS) {
        input->held[input->held_count++] = pressed;
    }
}

ActionSet game_input_held(const GameInput *input, const Bindings *bindings, int page) {
    ActionSet actions = 0;
    for (int i = 0; i < input->held_count; i++) {
        actions |= game_input_meaning(&input->seating, bindings, page, input->held[i]);
    }
    return actions;
}

/* The action that the mouse holds by moving, or -1. */
static int led_action(ActionPage list) {
    for (int i = 0; i < list.action_count; i++) {
        if (list.actions[i].mouse_holds_until) {
            return i;
        }
    }
    return -1;
}

bool game_input_pointer_leads(const GameInput *input, int page) {
    return input->pointer_travel > travel_to_lead && led_action(action_page(page)) >= 0;
}

static ActionSet held_by_pointer(GameInput *input, int page, ActionSet held) {
    const ActionPage list = action_page(page);
    const int action = led_action(list);
    if (action < 0 || (held & list.actions[action].mouse_holds_until)) {
        input->pointer_travel = 0;
        return 0;
    }
    return input->pointer_travel > travel_to_lead ? ACTION(action) : 0;
}

Input game_input_sample(GameInput *input, const Bindings *bindings, int page, Input previous) {
    Input next = previous;
    /* An action that was let go and pressed again within a tick is seen released first, and pressed next. */
    const ActionSet pressed_again = input->unseen_presses & previous.held;
    next.held = (game_input_held(input, bindings, page) | input->unseen_presses) & ~pressed_again;
    next.held |= held_by_pointer(input, page, next.held);
    input->unseen_presses = pressed_again;

    const int pointing_player = seating_player(&input->seating, CONTROLLER_MOUSE, action_page(page).player_count);
    if (pointing_player != NO_PLAYER && (input->pointer_moved || input->unseen_click)) {
        next.pointing_player = (uint8_t)pointing_player;
        /* A click counts where it was made, even if the pointer has moved on since. */
        const Vec2 pointer = input->unseen_click ? input->pointer_at_click : input->pointer;
        next.pointer_x = (int16_t)round_to_int(clamp(pointer.x, -SCREEN_WIDTH, 2 * SCREEN_WIDTH));
        next.pointer_y = (int16_t)round_to_int(clamp(pointer.y, -SCREEN_HEIGHT, 2 * SCREEN_HEIGHT));
        input->pointer_moved = input->unseen_click;
        input->unseen_click = false;
    }
    return next;
}

void game_input_forget_pointer(GameInput *input) {
    input->pointer_moved = false;
    input->pointer_travel = 0;
}

void game_input_forget_past(GameInput *input) {
    input->unseen_presses = 0;
    input->unseen_click = false;
    game_input_forget_pointer(input);
}
