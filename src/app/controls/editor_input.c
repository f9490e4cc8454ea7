#include "app/controls/editor_input.h"

static bool is_any_of(Control control, const char *const *keys) {
    return control.device == DEVICE_KEYBOARD && text_find(keys, control_name(control).text) >= 0;
}

static Phrase editor_control_name(Control control) {
    const Phrase label = control_label(control);
    const bool is_letter =
        control.device == DEVICE_KEYBOARD && label.text[0] >= 'A' && label.text[0] <= 'Z' && !label.text[1];
    return is_letter ? label : control_name(control);
}

bool editor_input_translate(EditorInput *input, const WindowEvent *event, EditorEvent *translated) {
    static const char *const shifts[] = {"Left Shift", "Right Shift", NULL};
    static const char *const controls[] = {"Left Ctrl", "Right Ctrl", NULL};
    const bool pressed = event->kind == WINDOW_PRESS, moved = event->kind == WINDOW_POINTER;
    input->shift_held = is_any_of(event->control, shifts) ? pressed : input->shift_held;
    input->control_held = is_any_of(event->control, controls) ? pressed : input->control_held;
    if (event->kind == WINDOW_PINCH) {
        *translated = (EditorEvent){EDITOR_PINCH, .control = "", .pointer = event->pointer, .slide = event->slide,
                                    .spread = event->spread};
        return true;
    }
    if (!(pressed || moved || event->kind == WINDOW_RELEASE) || (pressed && event->with_alt)) {
        return false;
    }
    const Device device = event->control.device;
    input->control_name = moved ? (Phrase){""} : editor_control_name(event->control);
    *translated = (EditorEvent){
        .kind = moved     ? EDITOR_POINTER
                : pressed ? EDITOR_PRESS
                          : EDITOR_RELEASE,
        .device = device == DEVICE_KEYBOARD ? EDITOR_KEYBOARD
                  : device == DEVICE_PAD    ? EDITOR_PAD
                                            : EDITOR_MOUSE,
        .control = input->control_name.text,
        .repeat = event->repeat,
        .with_shift = input->shift_held,
        .with_control = input->control_held,
        .pointer = event->pointer,
    };
    return true;
}

bool editor_input_is_test(const LevelEditor *editor, Control control) {
    return text_equal(editor_control_name(control).text,
                      control.device == DEVICE_PAD ? editor->test_button : editor->test_key);
}
