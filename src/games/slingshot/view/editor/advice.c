/* What the editor tells the maker: one line on what to do next, and a page of all the controls. */
#include "games/slingshot/view/editor/commands.h"

#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

static const float advice_y = 154;

static const char *pointer_hint(const GameEditor *editor) {
    if (editor->hand != HAND_EMPTY) {
        return tr("Click to place. Q and E turn it; a right click puts it away.");
    }
    if (sling_plan_count_selected(&editor->plan) > 0) {
        return tr("Drag to move, or turn it by the knob. D duplicates; Delete removes.");
    }
    return editor->plan.layout.piece_count == 0
               ? tr("Take a piece from the bar below. With keys or a gamepad, press Tab or Y.")
               : tr("Click a piece, or drag a box around several. The right button drags the view.");
}

static Phrase steering_hint(const GameEditor *editor) {
    const bool pad = editor->device == EDITOR_PAD;
    const char *confirm = pad ? "A" : tr("Space"), *back = pad ? "B" : "Esc";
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

static void draw_line_of_advice(Canvas *canvas, float y, const char *text, float size, Color color) {
    const Rect pill = rect_around(vec(640, y), text_width(text, size) + 36, size + 18);
    draw_rounded_rect(canvas, pill, pill.h / 2, color);
    draw_text(canvas, rect_centre(pill), text, (TextStyle){size, COLOR_WHITE, .align = ALIGN_CENTRE});
}

void sling_draw_advice(const GameEditor *editor, Canvas *canvas) {
    const StandTest *test = &editor->stand_test;
    if (test->world) {
        draw_line_of_advice(canvas, advice_y, tr("Does it stand?"), 23, COLOR_NIGHT);
        draw_gauge(canvas, rect_around(vec(640, 188), 220, 14), (float)test->ticks / STAND_TICKS, COLOR_TEAL);
    } else if (editor->notice.text[0]) {
        draw_line_of_advice(canvas, advice_y, editor->notice.text, 23, COLOR_PURPLE_SHADE);
    } else if (stand_test_has_verdict(test, &editor->plan) && test->moved_count == 0) {
        draw_line_of_advice(canvas, advice_y, tr("It stands"), 23, COLOR_GREEN_SHADE);
    } else if (stand_test_has_verdict(test, &editor->plan)) {
        draw_line_of_advice(canvas, advice_y,
                            phrase(tr("It does not stand. Pieces that moved, in red: %d"), test->moved_count).text, 23,
                            COLOR_RED_SHADE);
    } else if (editor->in_bars) {
        /* Lower down, clear of the buttons' tips. */
        draw_line_of_advice(canvas, 212, steering_hint(editor).text, 18, COLOR_NIGHT);
    } else if (!sling_cursor_is_on_bars(editor)) {
        const Phrase hint = editor->device == EDITOR_MOUSE ? phrase("%s", pointer_hint(editor)) : steering_hint(editor);
        draw_line_of_advice(canvas, advice_y, hint.text, 18, COLOR_NIGHT);
    }
}

static void draw_help_row(Canvas *canvas, int row, const char *key, const char *text) {
    enum { ROWS = 10 };
    const int column = row / ROWS;
    const Vec2 at = vec(230 + 352 * (float)column, 196 + 43 * (float)(row % ROWS));
    draw_key_cap(canvas, vec(at.x - key_cap_width(key), at.y), key, 0);
    draw_text(canvas, vec(at.x + 12, at.y), text, (TextStyle){.size = 19, .max_width = 226});
}

void sling_draw_editor_help(const GameEditor *editor, Canvas *canvas) {
    static const struct {
        const char *key, *text;
    } extras[] = {
        {"Shift+Q", N_("Turn a little")},
        {N_("Shift+arrows"), N_("Nudge the selection")},
        {N_("Shift+click"), N_("Add to the selection")},
        {N_("Right drag"), N_("Move the view")},
        {N_("Wheel"), N_("Zoom")},
    };
    canvas_layer(canvas, LAYER_HUD + 3);
    draw_panel(canvas, rect(56, 84, 1168, 548), COLOR_NIGHT);
    draw_text(canvas, vec(640, 130), tr("Editor"), (TextStyle){34, COLOR_YELLOW, .align = ALIGN_CENTRE});
    int row = 0;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (sling_command_key(editor, command)) {
            draw_help_row(canvas, row++, sling_command_key(editor, command), tr(sling_commands[command].label));
        }
    }
    for (int i = 0; i < COUNT_OF(extras) && editor->device != EDITOR_PAD; i++) {
        draw_help_row(canvas, row++, tr(extras[i].key), tr(extras[i].text));
    }
}
