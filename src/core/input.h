/* What the player does in one tick, and the named actions that it is made of. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TICKS_PER_SECOND = 60, SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720 };
enum { MAX_PLAYERS = 4, MAX_ACTIONS = 16 /* of one player */ };

/* A bit for each action of the first player, then the same again for each further player. */
typedef uint64_t ActionSet;
_Static_assert(MAX_PLAYERS *MAX_ACTIONS <= 64, "all players' actions fit in one set");

#define ACTION(index) ((ActionSet)1 << (index))

/* All that a replay stores of a tick. The pointer is in screen units and starts at (0, 0). */
typedef struct {
    ActionSet held;
    int16_t pointer_x, pointer_y;
    uint8_t pointing_player; /* there is one pointer, and it is this player's */
} Input;

/* Other actions, with the pointer left as it was. */
static inline Input input_holding(Input previous, ActionSet held) {
    previous.held = held;
    return previous;
}

/* An input set against the one before it. */
typedef struct {
    ActionSet held, pressed;
    int16_t pointer_x, pointer_y;
    int pointing_player;
    bool pointer_moved;
} Controls;

static inline Controls controls_from(Input previous, Input now) {
    return (Controls){
        .held = now.held,
        .pressed = now.held & ~previous.held,
        .pointer_x = now.pointer_x,
        .pointer_y = now.pointer_y,
        .pointing_player = now.pointing_player,
        .pointer_moved = now.pointer_x != previous.pointer_x || now.pointer_y != previous.pointer_y,
    };
}

/* One player's part of the set, as if they were the first. Each player has `action_count` actions. */
static inline ActionSet actions_of_player(ActionSet all, int player, int action_count) {
    return all >> (player * action_count) & (ACTION(action_count) - 1);
}

static inline bool is_held(Controls controls, int action) { return (controls.held & ACTION(action)) != 0; }
static inline bool was_pressed(Controls controls, int action) { return (controls.pressed & ACTION(action)) != 0; }

/* -1, 0 or 1. */
static inline int held_axis(Controls controls, int negative, int positive) {
    return (int)is_held(controls, positive) - (int)is_held(controls, negative);
}

/* What works an action on a touch screen. */
typedef enum {
    TOUCH_NOTHING,
    TOUCH_STICK_LEFT,
    TOUCH_STICK_RIGHT,
    TOUCH_STICK_UP,
    TOUCH_STICK_DOWN,
    TOUCH_BUTTON_A, /* the main one; use them in this order */
    TOUCH_BUTTON_B,
    TOUCH_BUTTON_C,
    TOUCH_ANYWHERE, /* held while a finger is down */
    TOUCH_SWIPE_DOWN,
    TOUCH_DRAG,           /* the pointer does this action's job, and a finger anywhere pushes it along */
    TOUCH_WHILE_DRAGGING, /* held as long as it does */
    TOUCH_TAP,
    TOUCH_POINTING, /* a finger is the mouse and its left button; the rules then take a click for the tap */
} TouchControl;

/* An action as the second of two people at one keyboard has it. */
typedef struct {
    const char *label; /* marked with N_ */
    const char *keys[2];
} SecondHalf;

/* An action and its default bindings. The app keeps Escape, Return, P, R, Backspace, F9 and F11, and a
 * gamepad's start, back, y and lefttrigger. */
typedef struct {
    const char *name;    /* in scripts and saves, which add the number of any player but the first */
    const char *label;   /* for the player, marked with N_; without one it cannot be bound, and comes last */
    const char *keys[2]; /* SDL's scancode names: "Space", "Left", "A", "Left Shift" */
    const char *mouse;   /* "left", "middle", "right", "wheel-up" or "wheel-down" */
    const char *pad[2];  /* SDL's button names ("a", "dpup"), or half an axis ("leftx-", "righttrigger+") */
    TouchControl touch;
    ActionSet mouse_holds_until; /* moving the mouse holds this action, until one of these is held */
    ActionSet shares_with; /* actions that may be bound to the same controls; the rules then tell which is meant */
    SecondHalf second;     /* for all of a game's actions, or for none */
    int since;             /* the first version of the rules to have it; an older run takes no notice of it */
} Action;
