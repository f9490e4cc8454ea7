/* From the window's presses and releases, which come at any time, to one Input for each tick. */
#pragma once

#include "app/controls/bindings.h"
#include "app/controls/seating.h"

enum { MAX_HELD_CONTROLS = 32 };

typedef struct {
    Control control;
    int pad;
} HeldControl;

/* Starts as {0}. */
typedef struct {
    Seating seating;
    HeldControl held[MAX_HELD_CONTROLS];
    int held_count;
    ActionSet unseen_presses; /* no tick has had them yet, though they may be over already */
    Vec2 pointer, pointer_at_click;
    bool pointer_moved, unseen_click;
    float pointer_travel; /* since a key last took over from it */
} GameInput;

/* Follows the pointer, releases and the loss of focus or of a gamepad. Every event goes here. */
void game_input_follow(GameInput *input, const WindowEvent *event);

/* What the control does for whoever it is seated as. The arcade's own actions need no seat. */
ActionSet game_input_meaning(const Seating *seating, const Bindings *bindings, int page, HeldControl held);

/* A press that is meant for the game, rather than for a menu. */
void game_input_press(GameInput *input, const Bindings *bindings, int page, const WindowEvent *event);

ActionSet game_input_held(const GameInput *input, const Bindings *bindings, int page);

/* The input for the tick that follows `previous`. */
Input game_input_sample(GameInput *input, const Bindings *bindings, int page, Input previous);

/* Whether the player is steering with the pointer, in a game that has an action for that. */
bool game_input_pointer_leads(const GameInput *input, int page);

/* Drops the pointer's moves, but not the taps. */
void game_input_forget_pointer(GameInput *input);

/* Drops the taps and pointer moves that were made while the game stood still. */
void game_input_forget_past(GameInput *input);
