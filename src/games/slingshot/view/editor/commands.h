/* Everything that the editor does at one press. One table gives each command its button, key, gamepad control and
 * line of help. */
#pragma once

#include "games/slingshot/view/editor/editor.h"

typedef enum {
    COMMAND_TEST,
    COMMAND_STAND,
    COMMAND_SOLVE,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SELECT_ALL,
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_TURN_LEFT,
    COMMAND_TURN_RIGHT,
    COMMAND_QUARTER_TURN,
    COMMAND_SELECT,
    COMMAND_PREVIOUS_SHAPE,
    COMMAND_NEXT_SHAPE,
    COMMAND_DRAWER,
    COMMAND_MATERIAL,
    COMMAND_SNAP,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FIT,
    COMMAND_BARS,
    COMMAND_HELP,
    COMMAND_LEAVE,
    COMMAND_COUNT,
} Command;

typedef struct {
    const char *label;   /* marked with N_ */
    const char *keys[3]; /* such as "Ctrl+Shift+Z"; the first is the one shown, and NULL ends them */
    const char *pad;
    bool repeats; /* while its key is held, and on quick clicks */
} CommandInfo;

extern const CommandInfo sling_commands[COMMAND_COUNT];

/* COMMAND_COUNT if the press means none. */
Command sling_command_for(const EditorEvent *event);

/* What to press for it on the device last used, or NULL. */
const char *sling_command_key(const GameEditor *editor, Command command);

bool sling_command_is_possible(const GameEditor *editor, Command command);

/* `finely` makes a turn a small one. */
void sling_command_run(GameEditor *editor, EditorDesk *desk, Command command, bool finely);

/* Gives what is carried, or else the selection. Once that is changed, the second keeps the change. */
Group *sling_begin_change(GameEditor *editor);
void sling_finish_change(GameEditor *editor);

/* For what is in the hand, the selected blocks, and the blocks to come. */
void sling_choose_material(GameEditor *editor, Material material);

/* Moves the selection by one small step, whatever is in the way. */
void sling_nudge_selection(GameEditor *editor, Vec2 direction);
