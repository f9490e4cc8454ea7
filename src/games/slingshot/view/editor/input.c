/* From the mouse, the keys and a gamepad to the cursor, its gestures and the commands. */
#include "games/slingshot/view/editor/commands.h"

#include "media/assets.h"
#include "media/audio/sound.h"

/* In screen units and seconds. */
static const float tap_step = 8, first_speed = 160, top_speed = 820, pan_speed = 700;
static const float seconds_before_glide = 0.16f, seconds_to_top_speed = 0.9f;
static const float edge_margin = 24, click_slack = 6;
static const float pinch_step = 0.21f; /* the logarithm of the usual ratio between two of the view's scales */

static const struct {
    Vec2 way;
    const char *key, *pad[3], *pan;
} directions[] = {
    {{-1, 0}, "Left", {"dpleft", "leftx-"}, "rightx-"},
    {{1, 0}, "Right", {"dpright", "leftx+"}, "rightx+"},
    {{0, -1}, "Up", {"dpup", "lefty-"}, ""},
    {{0, 1}, "Down", {"dpdown", "lefty+"}, ""},
};

static bool is(const EditorEvent *event, EditorDevice device, const char *control) {
    return event->device == device && text_equal(event->control, control);
}

static Vec2 way_of(unsigned held) {
    Vec2 way = {0};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        way = held >> i & 1 ? vec_add(way, directions[i].way) : way;
    }
    return way;
}

/* At the field's edge the cursor stops, and the view moves instead. */
static void move_cursor(GameEditor *editor, Vec2 by) {
    const Rect room = rect(edge_margin, 140, SCREEN_WIDTH - 2 * edge_margin, GROUND_LINE_PIXELS - 130);
    const Vec2 from =
        vec(clamp(editor->cursor.x, room.x, room.x + room.w), clamp(editor->cursor.y, room.y, room.y + room.h));
    const Vec2 wanted = vec_add(from, by);
    editor->cursor = vec(clamp(wanted.x, room.x, room.x + room.w), clamp(wanted.y, room.y, room.y + room.h));
    sling_view_pan(editor, vec_sub(editor->cursor, wanted));
}

bool sling_editor_steer(GameEditor *editor, float elapsed) {
    editor->steering_seconds = editor->steering ? editor->steering_seconds + elapsed : 0;
    if (editor->steering_seconds > seconds_before_glide) {
        const float speed = lerp(first_speed, top_speed,
                                 fraction(editor->steering_seconds, seconds_before_glide, seconds_to_top_speed));
        move_cursor(editor, vec_scale(way_of(editor->steering), speed * elapsed));
    }
    Vec2 pan = way_of(editor->panning);
    if (editor->device == EDITOR_MOUSE && editor->gesture != GESTURE_NONE && editor->under_way) {
        pan.x += (float)((editor->cursor.x > SCREEN_WIDTH - edge_margin) - (editor->cursor.x < edge_margin));
    }
    if (pan.x != 0) {
        sling_view_pan(editor, vec_scale(pan, -pan_speed * elapsed));
    }
    return editor->steering || pan.x != 0;
}

static bool follow_direction(GameEditor *editor, const EditorEvent *event) {
    const bool pressed = event->kind == EDITOR_PRESS;
    for (int i = 0; i < COUNT_OF(directions); i++) {
        const Vec2 way = directions[i].way;
        if (is(event, EDITOR_PAD, directions[i].pan)) {
            editor->panning = pressed ? editor->panning | 1u << i : editor->panning & ~(1u << i);
            return true;
        }
        if (!is(event, EDITOR_KEYBOARD, directions[i].key) &&
            !(event->device == EDITOR_PAD && text_find(directions[i].pad, event->control) >= 0)) {
            continue;
        }
        if (!pressed) {
            editor->steering &= ~(1u << i);
        } else if (event->with_shift) {
            sling_nudge_selection(editor, vec(way.x, -way.y));
        } else if (!event->repeat) {
            editor->device = event->device;
            editor->steering |= 1u << i;
            move_cursor(editor, vec_scale(way, tap_step));
        }
        return true;
    }
    return false;
}

static void follow_pointer(GameEditor *editor, Vec2 pointer) {
    const Vec2 moved = vec_sub(pointer, editor->cursor);
    editor->cursor = pointer;
    editor->device = EDITOR_MOUSE;
    editor->in_bars = false;
    editor->view_dragged += vec_length(moved);
    sling_view_pan(editor, editor->dragging_view ? moved : vec(0, 0));
}

/* A finger cannot hover, so it shows a piece while it is down, and places it as it lifts. */
static bool place_by_finger(GameEditor *editor, bool pressed) {
    const bool in_field = !sling_cursor_is_on_bars(editor);
    if (!pressed && editor->finger_down && in_field) {
        sling_gesture_follow(editor);
        sling_gesture_begin(editor, false);
    }
    editor->finger_down = pressed;
    return pressed && in_field;
}

/* Whatever the first finger began is taken back. */
static void follow_pinch(GameEditor *editor, const EditorEvent *event) {
    if (editor->gesture != GESTURE_NONE) {
        sling_gesture_cancel(editor);
    }
    editor->finger_down = false;
    editor->cursor = event->pointer;
    sling_view_pan(editor, event->slide);
    editor->pinched += logf(event->spread);
    const int steps = (int)(editor->pinched / pinch_step);
    editor->pinched -= (float)steps * pinch_step;
    sling_view_zoom(editor, steps);
}

static bool take_mouse(GameEditor *editor, const EditorEvent *event) {
    const bool pressed = event->kind == EDITOR_PRESS;
    if (text_equal(event->control, "left")) {
        sling_gesture_end(editor);
        if (editor->by_finger && editor->hand != HAND_EMPTY) {
            return place_by_finger(editor, pressed);
        }
        editor->finger_down = editor->by_finger && pressed;
        if (!pressed || sling_cursor_is_on_bars(editor)) {
            return false;
        }
        sling_gesture_begin(editor, event->with_shift || event->with_control);
    } else if (text_equal(event->control, "right") || text_equal(event->control, "middle")) {
        if (!pressed && editor->dragging_view && editor->view_dragged < click_slack) {
            sling_gesture_cancel(editor);
        }
        editor->dragging_view = pressed;
        editor->view_dragged = 0;
    } else if (pressed && (text_equal(event->control, "wheel-up") || text_equal(event->control, "wheel-down"))) {
        sling_view_zoom(editor, text_equal(event->control, "wheel-up") ? 1 : -1);
    }
    return true;
}

static void go_back(GameEditor *editor, EditorDesk *desk) {
    sound_play(&media_sound_back, (SoundStyle){0});
    if (editor->in_bars) {
        editor->in_bars = false;
    } else if (!sling_gesture_cancel(editor)) {
        desk->request = EDITOR_LEAVE;
    }
}

static void confirm(GameEditor *editor, const EditorEvent *event) {
    editor->device = event->device;
    move_cursor(editor, vec(0, 0));
    if (editor->gesture != GESTURE_NONE) {
        sling_gesture_end(editor);
    } else {
        sling_gesture_begin(editor, event->with_shift || event->with_control);
    }
}

/* With nothing selected, deleting takes what the cursor is on, even while the hand is full. */
static void aim_deletion(GameEditor *editor) {
    const Thing thing = sling_thing_under_cursor(editor);
    if (sling_is_something(&thing) && sling_plan_count_selected(&editor->plan) == 0) {
        sling_gesture_end(editor);
        sling_plan_select(&editor->plan, &thing, true);
    }
}

static bool take_press(GameEditor *editor, EditorDesk *desk, const EditorEvent *event) {
    static const char *const confirming_keys[] = {"Space", "Return", "Keypad Enter", NULL};
    const Command command = sling_command_for(event);
    const bool goes_back = is(event, EDITOR_KEYBOARD, "Escape") || is(event, EDITOR_PAD, "b");
    const bool confirms =
        event->device == EDITOR_PAD ? text_equal(event->control, "a") : text_find(confirming_keys, event->control) >= 0;
    if (command != COMMAND_COUNT) {
        editor->device = command == COMMAND_BARS ? event->device : editor->device;
        if (command == COMMAND_DELETE && !event->repeat) {
            aim_deletion(editor);
        }
        if (!event->repeat || sling_commands[command].repeats) {
            sling_command_run(editor, desk, command, event->with_shift);
        }
    } else if (goes_back && !event->repeat) {
        go_back(editor, desk);
    } else if (editor->in_bars) {
        return false;
    } else if (!follow_direction(editor, event) && confirms && !event->repeat) {
        confirm(editor, event);
    }
    return true;
}

bool sling_editor_event(GameEditor *editor, EditorDesk *desk, const EditorEvent *event) {
    if (event->kind == EDITOR_INTERRUPT) {
        editor->steering = editor->panning = 0;
        editor->dragging_view = editor->finger_down = false;
        sling_gesture_end(editor);
        return true;
    }
    if (event->kind == EDITOR_PINCH) {
        follow_pinch(editor, event);
        return true;
    }
    if (event->device == EDITOR_MOUSE && (event->kind == EDITOR_POINTER || event->kind == EDITOR_PRESS)) {
        follow_pointer(editor, event->pointer);
    }
    if (event->kind == EDITOR_PRESS) {
        /* Any press ends the help or a running test, and does no more. */
        const bool was_covered = editor->shows_help || editor->stand_test.world;
        if (was_covered && event->repeat) {
            return true;
        }
        /* A shortcut is the mouse user's other hand, so only steering passes the cursor to the keyboard. */
        if (event->device == EDITOR_PAD || editor->device == EDITOR_PAD) {
            editor->device = event->device;
        }
        editor->notice = (Phrase){""};
        editor->shows_help = false;
        sling_stand_test_stop(&editor->stand_test);
        if (was_covered) {
            return true;
        }
    }
    if (event->device == EDITOR_MOUSE) {
        return event->kind != EDITOR_POINTER && take_mouse(editor, event);
    }
    return event->kind == EDITOR_PRESS ? take_press(editor, desk, event) : follow_direction(editor, event);
}
