/* What the player does in one tick, and the named actions that it is made of. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TICKS_PER_SECOND = 60, SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, MAX_ACTIONS = 24 };

/* Bit n stands for the game's action n. */
typedef uint32_t ActionSet;

#define ACTION(index) ((ActionSet)1 << (index))

/* All that a replay stores of a tick. The pointer is in screen units and starts at (0, 0). */
typedef struct {
    ActionSet held;
    int16_t pointer_x, pointer_y;
} Input;

/* An input set against the one before it. */
typedef struct {
    ActionSet held, pressed;
    int16_t pointer_x, pointer_y;
    bool pointer_moved;
} Controls;

static inline Controls controls_from(Input previous, Input now) {
    return (Controls){
        .held = now.held,
        .pressed = now.held & ~previous.held,
        .pointer_x = now.pointer_x,
        .pointer_y = now.pointer_y,
        .pointer_moved = now.pointer_x != previous.pointer_x || now.pointer_y != previous.pointer_y,
    };
}

static inline bool is_held(Controls controls, int action) { return (controls.held & ACTION(action)) != 0; }
static inline bool was_pressed(Controls controls, int action) { return (controls.pressed & ACTION(action)) != 0; }

/* -1, 0 or 1. */
static inline int held_axis(Controls controls, int negative, int positive) {
    return (int)is_held(controls, positive) - (int)is_held(controls, negative);
}

/* An action and its default bindings. The app keeps Escape, Return, P, R, Backspace, F9 and F11, and a
 * gamepad's start, back, y and lefttrigger. */
typedef struct {
    const char *name;    /* in scripts and saves */
    const char *label;   /* for the player, marked with N_ */
    const char *keys[2]; /* SDL's scancode names: "Space", "Left", "A", "Left Shift" */
    const char *mouse;   /* "left", "middle", "right", "wheel-up" or "wheel-down" */
    const char *pad[2];  /* SDL's button names ("a", "dpup"), or half an axis ("leftx-", "righttrigger+") */
    bool second_player;  /* reads the second gamepad */
} Action;
