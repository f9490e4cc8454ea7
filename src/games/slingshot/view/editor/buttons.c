#include "games/slingshot/view/editor/buttons.h"

static void draw_tip(Canvas *canvas, Rect button, const Look *look) {
    const float size = 19, key_width = look->key ? key_cap_width(look->key) + 8 : 0;
    const float width = text_width(look->tip.text, size) + key_width + 28;
    const Rect tip =
        rect(clamp(rect_centre(button).x - width / 2, 6, WHOLE_SCREEN.w - width - 6),
             button.y > rect_centre(WHOLE_SCREEN).y ? button.y - 100 : button.y + button.h + 14, width, 46);
    canvas_layer(canvas, LAYER_HUD + 2);
    draw_panel(canvas, tip, COLOR_INK);
    draw_label(canvas, rect_inset(tip, 14, 0), look->tip.text, (TextStyle){.size = size});
    if (look->key) {
        draw_key_cap(canvas, point_of(anchored(tip, AT_RIGHT, key_width, 0), AT_LEFT), look->key, 0);
    }
    canvas_layer(canvas, LAYER_HUD);
}

/* Unlike the arcade's buttons, these show the focus only while the player is among them. */
bool sling_run_button(const Bars *bars, Rect area, Look look) {
    const GameEditor *editor = bars->editor;
    ui_name_next(bars->desk->ui, look.tip.text);
    const Spot spot = ui_spot(bars->desk->ui, area);
    const bool lit =
        spot.focused && (editor->in_bars || (sling_cursor_is_on_bars(editor) && rect_contains(area, editor->cursor)));
    const Color color = look.disabled ? color_mix(COLOR_DUSK, COLOR_NIGHT, 0.7f) : look.color ? look.color : COLOR_DUSK;
    draw_rounded_rect(bars->canvas, area, 11, color_mix(color, COLOR_WHITE, lit ? 0.16f : 0));
    if (lit) {
        canvas_layer(bars->canvas, LAYER_HUD + 1);
        ui_draw_focus(bars->desk->ui, rect_grow(area, -3), 8, spot.glow);
        canvas_layer(bars->canvas, LAYER_HUD);
    }
    if (lit && !look.says_it_all) {
        draw_tip(bars->canvas, area, &look);
    }
    return spot.chosen && !look.disabled;
}

static void draw_icon(Canvas *canvas, const Asset *icon, Vec2 at, Color ink) {
    draw_sprite(canvas, icon, at, (SpriteStyle){.size = 0.75f, .tint = ink});
}

void sling_run_command_button(const Bars *bars, Command command, const Asset *icon, Rect area, Color color) {
    const bool possible = sling_command_is_possible(bars->editor, command);
    const char *label = tr(sling_commands[command].label);
    const Color ink = !possible ? COLOR_SLATE : color == COLOR_YELLOW ? COLOR_INK : COLOR_WHITE;
    if (sling_commands[command].repeats) {
        ui_next_repeats(bars->desk->ui);
    }
    if (sling_run_button(
            bars, area,
            (Look){phrase("%s", label), sling_command_key(bars->editor, command), color, .disabled = !possible})) {
        sling_command_run(bars->editor, bars->desk, command, false);
    }
    const bool labelled = area.w > 100;
    const float width = labelled ? min_float(text_width(label, 19), area.w - 52) : 0;
    const Vec2 centre = rect_centre(area);
    draw_icon(bars->canvas, icon, vec(centre.x - (labelled ? width / 2 + 3 : 0), centre.y), ink);
    if (labelled) {
        draw_text(bars->canvas, vec(centre.x - width / 2 + 15, centre.y), label,
                  (TextStyle){19, possible ? ink : COLOR_MIST, .max_width = width + 1});
    }
}
