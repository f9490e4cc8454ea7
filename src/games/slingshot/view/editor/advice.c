/* What the editor tells the maker: one line on what to do next, and a page of all the controls. */
#include "games/slingshot/view/editor/commands.h"

#include "platform/control.h"

static const float advice_drop = 90, gauge_drop = 124, low_drop = 148; /* from the top of the field */
enum { HELP_COLUMNS = 3, HELP_ROWS = 10 };

/* NULL unless the selection is one that cannot be turned. */
static const char *hint_without_knob(const GameEditor *editor) {
    const Handles handles = sling_handles(editor);
    if (handles.turns || sling_plan_count_selected(&editor->plan) == 0) {
        return NULL;
    }
    return handles.place_count > 0 ? tr("Drag it to move it, or drag either yellow handle.")
                                   : tr("Drag it to move it.");
}

static Phrase pointer_hint(const GameEditor *editor) {
    if (editor->hand != HAND_EMPTY) {
        return phrase("%s", tr("Click to place. Q and E turn it; a right click puts it away."));
    }
    if (hint_without_knob(editor)) {
        return phrase("%s", hint_without_knob(editor));
    }
    if (sling_plan_count_selected(&editor->plan) > 0) {
        return phrase("%s", tr("Drag to move, or turn it by the knob. D duplicates; Delete removes."));
    }
    return editor->plan.layout.piece_count == 0
               ? phrase(tr("Take a piece from the bar below. With keys or a gamepad, press Tab or %s."),
                        control_pad_label(sling_commands[COMMAND_BARS].pad))
               : phrase("%s", tr("Click a piece, or drag a box around several. The right button drags the view."));
}

static const char *finger_hint(const GameEditor *editor) {
    if (editor->hand != HAND_EMPTY) {
        return tr("Touch the level, and lift your finger where the piece should go.");
    }
    if (hint_without_knob(editor)) {
        return hint_without_knob(editor);
    }
    if (sling_plan_count_selected(&editor->plan) > 0) {
        return tr("Drag to move, or turn it by the knob.");
    }
    return tr("Tap a piece in the level or the bar below. Two fingers move and zoom the view.");
}

static Phrase steering_hint(const GameEditor *editor) {
    const bool pad = editor->device == EDITOR_PAD;
    const char *confirm = pad ? control_pad_label("a") : tr("Space"), *back = pad ? control_pad_label("b") : "Esc";
    if (editor->in_bars) {
        return phrase(tr("%s chooses; %s goes back to the level."), confirm, back);
    }
    if (editor->gesture != GESTURE_NONE) {
        return phrase(tr("Steer, then %s to finish or %s to cancel."), confirm, back);
    }
    if (editor->hand != HAND_EMPTY) {
        return phrase(tr("%s places it, %s and %s turn it, and %s puts it away."), confirm,
                      sling_command_key(editor, COMMAND_TURN_LEFT), sling_command_key(editor, COMMAND_TURN_RIGHT),
                      back);
    }
    return phrase(tr("%s picks up or starts a box, %s takes a new piece, and %s goes to the buttons."), confirm,
                  sling_command_key(editor, COMMAND_NEXT_SHAPE), sling_command_key(editor, COMMAND_BARS));
}

static Vec2 in_field(float drop) { return point_of(rect_inset(FIELD_AREA, 0, drop), AT_TOP); }

static void draw_line_of_advice(Canvas *canvas, float drop, const char *text, float size, Color color) {
    const Rect pill = rect_around(in_field(drop), text_width(text, size) + 36, size + 18);
    draw_rounded_rect(canvas, pill, pill.h / 2, color);
    draw_text(canvas, rect_centre(pill), text, (TextStyle){size, COLOR_WHITE, .align = ALIGN_CENTRE});
}

static const char *first_fault(const Layout *layout) {
    const char *fault = NULL;
    for (Added each = BEFORE_ADDITIONS; !fault && sling_next_addition(layout, &each);) {
        fault = sling_addition_fault(layout, &each);
    }
    return fault;
}

void sling_draw_advice(const GameEditor *editor, Canvas *canvas) {
    const char *fault = first_fault(sling_plan_committed(&editor->plan));
    const char *about_tool = editor->hand == HAND_TOOL ? sling_tools[editor->tool].advice : NULL;
    const StandTest *test = &editor->stand_test;
    /* Lower down while a button at the top may be showing its tip. */
    const bool under_a_tip =
        editor->in_bars || (sling_cursor_is_on_bars(editor) && editor->cursor.y < in_field(advice_drop).y);
    const float drop = under_a_tip ? low_drop : advice_drop;
    if (test->world) {
        draw_line_of_advice(canvas, advice_drop, tr("Does it stand?"), 23, COLOR_NIGHT);
        draw_gauge(canvas, rect_around(in_field(gauge_drop), 220, 14), (float)test->ticks / STAND_TICKS, COLOR_TEAL);
    } else if (editor->notice.text[0]) {
        draw_line_of_advice(canvas, advice_drop, editor->notice.text, 23, COLOR_PURPLE_SHADE);
    } else if (stand_test_has_verdict(test, &editor->plan) && test->moved_count == 0) {
        draw_line_of_advice(canvas, advice_drop, tr("It stands"), 23, COLOR_GREEN_SHADE);
    } else if (stand_test_has_verdict(test, &editor->plan)) {
        draw_line_of_advice(canvas, advice_drop,
                            phrase(tr("It does not stand. Pieces that moved, in red: %d"), test->moved_count).text, 23,
                            COLOR_RED_SHADE);
    } else if (about_tool) {
        draw_line_of_advice(canvas, drop, tr(about_tool), 20, COLOR_NIGHT);
    } else if (fault) {
        draw_line_of_advice(canvas, drop, phrase(tr("Ringed in red: %s"), fault).text, 20, COLOR_RED_SHADE);
    } else if (editor->by_finger) {
        draw_line_of_advice(canvas, drop, finger_hint(editor), 22, COLOR_NIGHT);
    } else if (editor->in_bars) {
        draw_line_of_advice(canvas, drop, steering_hint(editor).text, 18, COLOR_NIGHT);
    } else if (!sling_cursor_is_on_bars(editor)) {
        const Phrase hint = editor->device == EDITOR_MOUSE ? pointer_hint(editor) : steering_hint(editor);
        draw_line_of_advice(canvas, advice_drop, hint.text, 18, COLOR_NIGHT);
    }
}

static void draw_help_row(Canvas *canvas, Rect table, int index, const char *key, const char *text) {
    Rect row = row_of(column_of(table, index / HELP_ROWS, HELP_COLUMNS, 0), index % HELP_ROWS, HELP_ROWS, 0);
    const Rect cap = anchored(cut_left(&row, 118, 12), AT_RIGHT, key_cap_width(key), row.h);
    draw_key_cap(canvas, point_of(cap, AT_LEFT), key, 0);
    draw_label(canvas, row, text, (TextStyle){.size = 19, .max_width = 226});
}

void sling_draw_editor_help(const GameEditor *editor, Canvas *canvas) {
    static const struct {
        const char *key, *text;
    } gestures[] =
        {
            {N_("Tap"), N_("Select a piece")},
            {N_("Drag"), N_("Move it, or select several")},
            {N_("Lift"), N_("Place a new piece")},
            {N_("Two fingers"), N_("Move the view")},
            {N_("Pinch"), N_("Zoom")},
        },
      extras[] = {
          {"Shift+Q", N_("Turn a little")},
          {N_("Shift+arrows"), N_("Nudge the selection")},
          {N_("Shift+click"), N_("Add to the selection")},
          {N_("Right drag"), N_("Move the view")},
          {N_("Wheel"), N_("Zoom")},
      };
    canvas_layer(canvas, LAYER_HUD + 3);
    const Rect card = rect_move(rect_inset(FIELD_AREA, 56, 4), 0, 12);
    Rect table = rect_inset(card, 56, 28);
    draw_panel(canvas, card, COLOR_NIGHT);
    draw_label(canvas, cut_top(&table, 36, 26), tr("Editor"), (TextStyle){34, COLOR_YELLOW, .align = ALIGN_CENTRE});
    int row = 0;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (sling_command_key(editor, command)) {
            draw_help_row(canvas, table, row++, sling_command_key(editor, command), tr(sling_commands[command].label));
        }
    }
    for (int i = 0; i < COUNT_OF(gestures) && editor->by_finger; i++) {
        draw_help_row(canvas, table, HELP_ROWS + 2 * i, tr(gestures[i].key), tr(gestures[i].text));
    }
    for (int i = 0; i < COUNT_OF(extras) && editor->device != EDITOR_PAD && !editor->by_finger; i++) {
        draw_help_row(canvas, table, row++, tr(extras[i].key), tr(extras[i].text));
    }
}
