/* From the window's events to those of a game's level editor, whose controls are not rebound. */
#pragma once

#include "media/contract/editor.h"
#include "platform/window_event.h"

/* Starts as {0}. */
typedef struct {
    bool shift_held, control_held;
    Phrase control_name; /* which the last translated event points to */
} EditorInput;

/* Every event goes here. False if it is none that an editor hears of. */
bool editor_input_translate(EditorInput *input, const WindowEvent *event, EditorEvent *translated);

/* Whether it is the control that asks the editor for a test. */
bool editor_input_is_test(const LevelEditor *editor, Control control);
