#include "games/slingshot/view/editor/commands.h"

#include "games/slingshot/assets.h"
#include "media/assets.h"
#include "media/audio/sound.h"
#include "platform/control.h"

static const double usual_turn = 45, fine_turn = 5; /* degrees */
static const float nudge_step = 0.01f;              /* world units */

const CommandInfo sling_commands[COMMAND_COUNT] = {
    [COMMAND_TEST] = {N_("Test"), {"T"}, .pad = "start"},
    [COMMAND_STAND] = {N_("Does it stand?"), .keys = {"B"}},
    [COMMAND_SOLVE] = {N_("Find a solution"), .keys = {"F"}},
    [COMMAND_SAVE] = {N_("Save"), .keys = {"Ctrl+S"}},
    [COMMAND_SAVE_AS] = {N_("Save as"), .keys = {"Ctrl+Shift+S"}},
    [COMMAND_UNDO] = {N_("Undo"), {"Ctrl+Z"}, "leftstick", true},
    [COMMAND_REDO] = {N_("Redo"), {"Ctrl+Y", "Ctrl+Shift+Z"}, .repeats = true},
    [COMMAND_SELECT_ALL] = {N_("Select all"), .keys = {"Ctrl+A"}},
    [COMMAND_DUPLICATE] = {N_("Duplicate"), {"D", "Ctrl+D"}, .pad = "rightstick"},
    [COMMAND_DELETE] = {N_("Delete"), {"Delete", "Backspace"}, .pad = "x"},
    [COMMAND_TURN_LEFT] = {N_("Turn left"), {"Q", "Shift+Q"}, "leftshoulder", true},
    [COMMAND_TURN_RIGHT] = {N_("Turn right"), {"E", "Shift+E"}, "rightshoulder", true},
    [COMMAND_QUARTER_TURN] = {N_("Quarter turn"), .keys = {"R"}},
    [COMMAND_SELECT] = {N_("Select and move"), .keys = {"V"}},
    [COMMAND_PREVIOUS_SHAPE] = {N_("Previous piece"), {"Z"}, "lefttrigger+", true},
    [COMMAND_NEXT_SHAPE] = {N_("Next piece"), {"X"}, "righttrigger+", true},
    [COMMAND_DRAWER] = {N_("Next drawer"), .keys = {"W"}},
    [COMMAND_MATERIAL] = {N_("Next material"), .keys = {"C"}},
    [COMMAND_SNAP] = {N_("Snapping"), .keys = {"G"}},
    [COMMAND_ZOOM_IN] = {N_("Zoom in"), {"=", "Keypad +"}, "righty-", true},
    [COMMAND_ZOOM_OUT] = {N_("Zoom out"), {"-", "Keypad -"}, "righty+", true},
    [COMMAND_FIT] = {N_("Show it all"), .keys = {"Home"}},
    [COMMAND_BARS] = {N_("To the buttons and back"), {"Tab"}, .pad = "y"},
    [COMMAND_HELP] = {N_("Help"), .keys = {"F1", "H"}},
    [COMMAND_LEAVE] = {.label = N_("Back")},
};

Command sling_command_for(const EditorEvent *event) {
    const Phrase chord =
        phrase("%s%s%s", event->with_control ? "Ctrl+" : "", event->with_shift ? "Shift+" : "", event->control);
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = &sling_commands[command];
        if (event->device == EDITOR_PAD ? info->pad && text_equal(info->pad, event->control)
                                        : text_find(info->keys, chord.text) >= 0) {
            return command;
        }
    }
    return COMMAND_COUNT;
}

const char *sling_command_key(const GameEditor *editor, Command command) {
    if (editor->by_finger) {
        return NULL;
    }
    const CommandInfo *info = &sling_commands[command];
    return editor->device != EDITOR_PAD ? info->keys[0] : info->pad ? control_pad_label(info->pad) : NULL;
}

bool sling_command_is_possible(const GameEditor *editor, Command command) {
    const Plan *plan = &editor->plan;
    switch (command) {
    case COMMAND_UNDO:
    case COMMAND_REDO:
        return sling_plan_can_step(plan, command == COMMAND_UNDO ? -1 : 1);
    case COMMAND_DUPLICATE:
    case COMMAND_DELETE:
        return sling_plan_count_selected(plan) > 0;
    case COMMAND_TURN_LEFT:
    case COMMAND_TURN_RIGHT:
    case COMMAND_QUARTER_TURN:
        return editor->hand != HAND_EMPTY || sling_plan_count_selected(plan) > 0;
    case COMMAND_STAND:
        return plan->layout.piece_count > sling_plan_count_role(plan, ROLE_PLATFORM);
    default:
        return true;
    }
}

static bool is_carrying(const GameEditor *editor) {
    return editor->hand != HAND_EMPTY || editor->gesture == GESTURE_MOVE;
}

Group *sling_begin_change(GameEditor *editor) {
    if (!is_carrying(editor)) {
        sling_gesture_end(editor);
        sling_plan_copy_selection(&editor->plan, &editor->held);
    }
    return &editor->held;
}

void sling_finish_change(GameEditor *editor) {
    if (is_carrying(editor)) {
        editor->under_way = true;
    } else {
        sling_plan_replace_selection(&editor->plan, &editor->held);
        sling_plan_commit(&editor->plan);
    }
    sling_gesture_follow(editor);
}

static void turn(GameEditor *editor, double degrees) {
    Group *group = sling_begin_change(editor);
    sling_group_turn(group, rect_centre(sling_group_bounds(group)), degrees);
    if (editor->hand != HAND_EMPTY && group->count == 0) {
        editor->grip = sling_addition_anchor(group->additions);
    } else if (!is_carrying(editor)) {
        sling_settle_turned_group(editor, group);
    }
    sling_finish_change(editor);
}

void sling_choose_material(GameEditor *editor, Material material) {
    Group *group = sling_begin_change(editor);
    editor->material = material;
    for (int i = 0; i < group->count; i++) {
        if (group->pieces[i].material < BLOCK_MATERIAL_COUNT) {
            group->pieces[i].material = material;
        }
    }
    sling_finish_change(editor);
}

void sling_nudge_selection(GameEditor *editor, Vec2 direction) {
    if (editor->hand == HAND_EMPTY) {
        sling_gesture_end(editor);
        sling_group_move(sling_begin_change(editor), vec_scale(direction, nudge_step));
        sling_finish_change(editor);
    }
}

static void step_through_palette(GameEditor *editor, int direction) {
    int next = editor->hand == HAND_TOOL ? wrap_int(editor->tool + direction, TOOL_COUNT) : editor->tool;
    /* An empty hand takes from the drawer that is open. */
    while (editor->hand != HAND_TOOL && sling_tools[next].drawer != editor->drawer) {
        next = (next + 1) % TOOL_COUNT;
    }
    sling_take_tool(editor, next);
}

/* These leave what is being carried in the hand. False for any other command. */
static bool run_in_mid_gesture(GameEditor *editor, Command command, bool finely) {
    const double turn_degrees = finely ? fine_turn : usual_turn;
    switch (command) {
    case COMMAND_TURN_LEFT:
    case COMMAND_TURN_RIGHT:
        turn(editor, command == COMMAND_TURN_LEFT ? turn_degrees : -turn_degrees);
        return true;
    case COMMAND_QUARTER_TURN:
        turn(editor, 90);
        return true;
    case COMMAND_MATERIAL:
        sling_choose_material(editor, (Material)((editor->material + 1) % BLOCK_MATERIAL_COUNT));
        return true;
    case COMMAND_SNAP:
        editor->snapping_off = !editor->snapping_off;
        editor->notice = phrase("%s", editor->snapping_off ? tr("Snapping is off: pieces stay where you put them")
                                                           : tr("Snapping is on: pieces line up and come to rest"));
        return true;
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
        sling_view_zoom(editor, command == COMMAND_ZOOM_IN ? 1 : -1);
        return true;
    case COMMAND_FIT:
        sling_view_fit(editor);
        return true;
    default:
        return false;
    }
}

static void ask_to_play(GameEditor *editor, EditorDesk *desk, EditorRequest request) {
    if (sling_plan_count_role(&editor->plan, ROLE_PIG) == 0) {
        editor->notice = phrase("%s", tr("Place a pig first"));
    } else if (editor->plan.layout.bird_count == 0) {
        editor->notice = phrase("%s", tr("Add a bird to the queue first"));
    } else {
        desk->request = request;
    }
}

static void run(GameEditor *editor, EditorDesk *desk, Command command) {
    Plan *plan = &editor->plan;
    switch (command) {
    case COMMAND_TEST:
    case COMMAND_SOLVE:
        ask_to_play(editor, desk, command == COMMAND_TEST ? EDITOR_TEST : EDITOR_SOLVE);
        break;
    case COMMAND_STAND:
        sling_stand_test_begin(&editor->stand_test, plan);
        break;
    case COMMAND_SAVE:
    case COMMAND_SAVE_AS:
        desk->request = command == COMMAND_SAVE ? EDITOR_SAVE : EDITOR_SAVE_AS;
        break;
    case COMMAND_LEAVE:
        desk->request = EDITOR_LEAVE;
        break;
    case COMMAND_UNDO:
    case COMMAND_REDO:
        sling_plan_step(plan, command == COMMAND_UNDO ? -1 : 1);
        editor->chosen_bird = -1;
        break;
    case COMMAND_SELECT:
    case COMMAND_SELECT_ALL:
        editor->hand = HAND_EMPTY;
        editor->in_bars = false;
        sling_plan_select_all(plan, command == COMMAND_SELECT_ALL);
        break;
    case COMMAND_DUPLICATE:
        sling_take_copies(editor);
        break;
    case COMMAND_DELETE:
        sling_plan_delete_selection(plan);
        sling_plan_commit(plan);
        sound_play(&slingshot_sound_poof, (SoundStyle){0});
        break;
    case COMMAND_PREVIOUS_SHAPE:
    case COMMAND_NEXT_SHAPE:
        step_through_palette(editor, command == COMMAND_NEXT_SHAPE ? 1 : -1);
        break;
    case COMMAND_DRAWER:
        editor->drawer = (Drawer)((editor->drawer + 1) % DRAWER_COUNT);
        editor->hand = HAND_EMPTY;
        break;
    case COMMAND_BARS:
        editor->in_bars = !editor->in_bars;
        editor->steering = 0;
        break;
    default:
        editor->shows_help = true;
    }
}

void sling_command_run(GameEditor *editor, EditorDesk *desk, Command command, bool finely) {
    if (!sling_command_is_possible(editor, command)) {
        sound_play(&media_sound_refuse, (SoundStyle){0});
        return;
    }
    if (!run_in_mid_gesture(editor, command, finely)) {
        sling_gesture_end(editor);
        run(editor, desk, command);
    }
    sling_gesture_follow(editor);
}
