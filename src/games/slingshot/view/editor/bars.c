/* The editor's buttons: commands along the top, the bird queue under them, and the palette along the bottom. */
#include "games/slingshot/view/editor/commands.h"

#include "games/slingshot/assets.h"
#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/pieces.h"
#include "media/assets.h"

#include <string.h>

static const float margin = 8, button_gap = 4, group_gap = 12;
static const float queue_height = 54, queue_padding = 6, queue_buttons_width = 138 + 48 * BIRD_KIND_COUNT,
                   widest_chip = 42;

static const char *const shape_names[SCIENCE_BIRDS_SHAPE_COUNT] = {
    N_("Frame"),     N_("Cube"),       N_("Small cube"), N_("Brick"),      N_("Small brick"), N_("Short plank"),
    N_("Plank"),     N_("Long plank"), N_("Ball"),       N_("Small ball"), N_("Wedge"),       N_("Roof"),
    N_("Small pig"), N_("Medium pig"), N_("Big pig"),    N_("TNT"),        N_("Platform"),
};

typedef struct {
    GameEditor *editor;
    EditorDesk *desk;
    Canvas *canvas;
} Bars;

typedef struct {
    Phrase tip;
    const char *key; /* for the tip, or NULL */
    Color color;
    bool disabled;
} Look;

static float chip_width(const Layout *layout) {
    const float room = FIELD_AREA.w - queue_buttons_width - 2 * (margin + queue_padding);
    return min_float(widest_chip, room / (float)max_int(layout->bird_count, 1));
}

static Rect queue_panel(const Layout *layout) {
    const float width = queue_buttons_width + chip_width(layout) * (float)layout->bird_count + 2 * queue_padding;
    return anchored(rect_inset(FIELD_AREA, margin, queue_padding), AT_TOP_LEFT, width, queue_height);
}

bool sling_cursor_is_on_bars(const GameEditor *editor) {
    return editor->device == EDITOR_MOUSE && editor->gesture == GESTURE_NONE &&
           (!rect_contains(FIELD_AREA, editor->cursor) ||
            rect_contains(queue_panel(&editor->plan.layout), editor->cursor));
}

static void draw_tip(Canvas *canvas, Rect button, const Look *look) {
    const float size = 19, key_width = look->key ? key_cap_width(look->key) + 8 : 0;
    const float width = text_width(look->tip.text, size) + key_width + 28;
    const Rect tip = rect(clamp(rect_centre(button).x - width / 2, 6, WHOLE_SCREEN.w - width - 6),
                          button.y > rect_centre(WHOLE_SCREEN).y ? button.y - 62 : button.y + button.h + 14, width, 46);
    canvas_layer(canvas, LAYER_HUD + 2);
    draw_panel(canvas, tip, COLOR_INK);
    draw_label(canvas, rect_inset(tip, 14, 0), look->tip.text, (TextStyle){.size = size});
    if (look->key) {
        draw_key_cap(canvas, point_of(anchored(tip, AT_RIGHT, key_width, 0), AT_LEFT), look->key, 0);
    }
    canvas_layer(canvas, LAYER_HUD);
}

/* Unlike the arcade's buttons, these show the focus only while the player is among them. */
static bool run_button(const Bars *bars, Rect area, Look look) {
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
        draw_tip(bars->canvas, area, &look);
    }
    return spot.chosen && !look.disabled;
}

static void draw_icon(Canvas *canvas, const Asset *icon, Vec2 at, Color ink) {
    draw_sprite(canvas, icon, at, (SpriteStyle){.size = 0.75f, .tint = ink});
}

static void run_command_button(const Bars *bars, Command command, const Asset *icon, Rect area, Color color) {
    const bool possible = sling_command_is_possible(bars->editor, command);
    const char *label = tr(sling_commands[command].label);
    const Color ink = !possible ? COLOR_SLATE : color == COLOR_YELLOW ? COLOR_INK : COLOR_WHITE;
    if (sling_commands[command].repeats) {
        ui_next_repeats(bars->desk->ui);
    }
    if (run_button(bars, area,
                   (Look){phrase("%s", label), sling_command_key(bars->editor, command), color, !possible})) {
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

static void run_commands(const Bars *bars) {
    static const struct {
        Command command;
        const Asset *icon;
        bool starts_group;
        float width; /* a square if not given */
    } buttons[] = {
        {COMMAND_SAVE, .icon = &media_art_icon_save},
        {COMMAND_UNDO, &slingshot_art_tool_undo, .starts_group = true},
        {COMMAND_REDO, .icon = &slingshot_art_tool_redo},
        {COMMAND_TURN_LEFT, &slingshot_art_tool_turn_left, .starts_group = true},
        {COMMAND_TURN_RIGHT, .icon = &slingshot_art_tool_turn_right},
        {COMMAND_DUPLICATE, .icon = &slingshot_art_tool_duplicate},
        {COMMAND_DELETE, .icon = &slingshot_art_tool_delete},
        {COMMAND_SNAP, &slingshot_art_tool_snap, .starts_group = true},
        {COMMAND_FIT, .icon = &slingshot_art_tool_fit},
        {COMMAND_HELP, .icon = &media_art_icon_help},
        {COMMAND_STAND, &slingshot_art_tool_stand, .starts_group = true, .width = 170},
        {COMMAND_SOLVE, &media_art_icon_bulb, .width = 176},
        {COMMAND_TEST, &media_art_icon_play, .width = 114},
    };
    const EditorDesk *desk = bars->desk;
    const Rect bar = anchored(WHOLE_SCREEN, AT_TOP, WHOLE_SCREEN.w, COMMAND_BAR_HEIGHT);
    Rect row = rect_inset(bar, margin, 9);
    draw_rect(bars->canvas, bar, COLOR_NIGHT);
    run_command_button(bars, COMMAND_LEAVE, &media_art_icon_back, cut_left(&row, row.h, margin), 0);
    const Rect name = cut_left(&row, 190, button_gap);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const Command command = buttons[i].command;
        const bool on =
            (command == COMMAND_SNAP && !bars->editor->snapping_off) || (command == COMMAND_SAVE && desk->unsaved);
        cut_left(&row, 0, buttons[i].starts_group ? group_gap : 0);
        run_command_button(bars, command, buttons[i].icon,
                           cut_left(&row, max_float(buttons[i].width, row.h), button_gap),
                           command == COMMAND_TEST ? COLOR_YELLOW
                           : on                    ? COLOR_TEAL_SHADE
                                                   : 0);
    }
    const Look look = {phrase("%s", tr("Save as")), sling_command_key(bars->editor, COMMAND_SAVE_AS),
                       .color = COLOR_INK};
    if (run_button(bars, name, look)) {
        sling_command_run(bars->editor, bars->desk, COMMAND_SAVE_AS, false);
    }
    draw_label(bars->canvas, rect_inset(name, margin, 0), phrase("%s%s", desk->name, desk->unsaved ? " *" : "").text,
               (TextStyle){19, .align = ALIGN_CENTRE});
}

/* Long pieces lie aslant, and all are nearer one size than they are in the world. */
static void draw_shape(Canvas *canvas, Shape shape, Material material, Vec2 centre) {
    const Piece piece = sling_new_piece(shape, material);
    const Vec2 size = sling_piece_size(&piece);
    const bool pig = sling_piece_role(&piece) == ROLE_PIG;
    const float zoom = size.x > 1.5f ? 0.27f : (size.x > 0.6f ? 0.46f : 0.6f) * (pig ? 0.76f : 1);
    centre.y += pig ? 7 : 0;
    const Lens lens = {canvas, vec_scale(centre, -1 / zoom), .zoom = zoom};
    sling_look_through(&lens);
    if (shape == SHAPE_PLATFORM) {
        const Country *meadow = &sling_countries[REGION_MEADOW];
        draw_sprite(canvas, meadow->bedrock.rocks[0], vec(0, 2), (SpriteStyle){.size = 0.6f});
        draw_sprite(canvas, meadow->turf.hems[0], vec(0, -24), (SpriteStyle){.size = 1.1f});
    } else {
        sling_draw_bare_piece(&lens, &piece, (Pose){.angle = size.x > 1.5f ? -PI / 4 : 0, .clock = 1}, 1);
    }
    canvas_no_camera(canvas);
}

static void run_palette(const Bars *bars) {
    static const char *const material_names[] = {N_("Wood"), N_("Ice"), NC_("material", "Stone")};
    static const Color material_colors[] = {COLOR_WOOD, COLOR_BLUE_LIGHT, COLOR_MIST};
    GameEditor *editor = bars->editor;
    const float slot_width = 54;
    const Rect bar = anchored(WHOLE_SCREEN, AT_BOTTOM, WHOLE_SCREEN.w, PALETTE_HEIGHT);
    Rect row = rect_inset(bar, margin, 10);
    draw_rect(bars->canvas, bar, COLOR_NIGHT);
    run_command_button(bars, COMMAND_SELECT, &slingshot_art_tool_select,
                       cut_left(&row, slot_width, button_gap + group_gap),
                       editor->hand == HAND_EMPTY ? COLOR_TEAL_SHADE : 0);
    for (Material material = 0; material < BLOCK_MATERIAL_COUNT; material++) {
        const Rect slot = cut_left(&row, slot_width, button_gap);
        if (run_button(bars, slot,
                       (Look){phrase("%s", tr(material_names[material])), sling_command_key(editor, COMMAND_MATERIAL),
                              .color = material == editor->material ? COLOR_TEAL_SHADE : 0})) {
            sling_choose_material(editor, material);
        }
        Rect inside = rect_grow(slot, -3);
        draw_circle(bars->canvas, rect_centre(cut_top(&inside, 38, -4)), 13, material_colors[material]);
        draw_label(bars->canvas, inside, tr(material_names[material]), (TextStyle){15, .align = ALIGN_CENTRE});
    }
    for (Shape shape = 0; shape < SCIENCE_BIRDS_SHAPE_COUNT; shape++) {
        cut_left(&row, 0, shape == 0 || shape == SHAPE_PIG_SMALL || shape == SHAPE_TNT ? group_gap : 0);
        const Rect slot = cut_left(&row, slot_width, button_gap);
        if (shape == SHAPE_RECT_MEDIUM) {
            ui_prefer_next(bars->desk->ui);
        }
        const bool in_hand = editor->hand == HAND_SHAPE && editor->shape == shape;
        if (run_button(bars, slot,
                       (Look){phrase("%s", tr(shape_names[shape])), .color = in_hand ? COLOR_TEAL_SHADE : 0})) {
            sling_take_shape(editor, shape);
        }
        draw_shape(bars->canvas, shape, editor->material, rect_centre(slot));
    }
}

static void draw_bird(Canvas *canvas, BirdKind kind, Rect slot) {
    const Vec2 at = vec(rect_centre(slot).x, rect_centre(slot).y + 1);
    const float radius = min_float(slot.w * 0.3f, 12);
    const Lens lens = sling_flat_lens(canvas);
    sling_draw_bird(&lens, kind, (Pose){.at = at}, radius, 0);
}

static void change_queue(GameEditor *editor, int action) {
    Layout *layout = &editor->plan.layout;
    BirdKind *bird = &layout->birds[editor->chosen_bird];
    if (action == 0) {
        memmove(bird, bird + 1, (size_t)(--layout->bird_count - editor->chosen_bird) * sizeof *bird);
        editor->chosen_bird = min_int(editor->chosen_bird, layout->bird_count - 1);
    } else {
        const BirdKind neighbour = bird[action];
        bird[action] = *bird;
        *bird = neighbour;
        editor->chosen_bird += action;
    }
    sling_plan_commit(&editor->plan);
}

/* Moving the chosen bird earlier, removing it and moving it later are actions -1, 0 and 1. */
static void run_queue_actions(const Bars *bars, Rect area) {
    static const char *const tips[] = {N_("Launch the chosen bird earlier"), N_("Remove the chosen bird"),
                                       N_("Launch the chosen bird later")};
    static const Asset *const icons[] = {&media_art_icon_back, &media_art_icon_close, &media_art_icon_next};
    GameEditor *editor = bars->editor;
    for (int action = -1; action <= 1; action++) {
        const Rect slot = column_of(area, action + 1, COUNT_OF(tips), button_gap);
        const int place = editor->chosen_bird + action;
        const bool disabled = editor->chosen_bird < 0 || place < 0 || place >= editor->plan.layout.bird_count;
        ui_next_repeats(bars->desk->ui);
        if (run_button(bars, slot, (Look){phrase("%s", tr(tips[action + 1])), .disabled = disabled})) {
            change_queue(editor, action);
        }
        draw_sprite(bars->canvas, icons[action + 1], rect_centre(slot),
                    (SpriteStyle){.size = 0.55f, .tint = disabled ? COLOR_SLATE : COLOR_WHITE});
    }
}

static void run_queue(const Bars *bars) {
    GameEditor *editor = bars->editor;
    Layout *layout = &editor->plan.layout;
    Rect chips = rect_grow(queue_panel(layout), -queue_padding), buttons = cut_left(&chips, queue_buttons_width, 0);
    draw_rounded_rect(bars->canvas, queue_panel(layout), 16, COLOR_NIGHT);
    for (BirdKind kind = 0; kind < BIRD_KIND_COUNT; kind++) {
        const Rect slot = cut_left(&buttons, 44, button_gap);
        const Vec2 corner = rect_centre(anchored(slot, AT_BOTTOM_RIGHT, 16, 16));
        const Phrase tip = phrase(tr("Add %s. %s"), tr(sling_plumages[kind].name), tr(sling_plumages[kind].ability));
        ui_next_repeats(bars->desk->ui);
        if (run_button(bars, slot, (Look){tip, .disabled = layout->bird_count == MAX_BIRDS})) {
            editor->chosen_bird = layout->bird_count++;
            layout->birds[editor->chosen_bird] = kind;
            sling_plan_commit(&editor->plan);
        }
        draw_bird(bars->canvas, kind, slot);
        draw_circle(bars->canvas, corner, 7, COLOR_CREAM);
        draw_sprite(bars->canvas, &media_art_icon_plus, corner, (SpriteStyle){.size = 0.375f, .tint = COLOR_INK});
    }
    run_queue_actions(bars, rect_inset(buttons, group_gap - 1, 0));
    /* These come last, as their number changes and widgets are known by their order. */
    for (int i = 0; i < layout->bird_count; i++) {
        const Rect chip = cut_left(&chips, chip_width(layout) - 2, 2);
        const Phrase tip = phrase(tr("Bird %d: %s"), i + 1, tr(sling_plumages[layout->birds[i]].name));
        if (run_button(bars, chip, (Look){tip, .color = i == editor->chosen_bird ? COLOR_TEAL_SHADE : COLOR_INK})) {
            editor->chosen_bird = i;
        }
        draw_bird(bars->canvas, layout->birds[i], chip);
    }
}

void sling_run_bars(GameEditor *editor, EditorDesk *desk) {
    const Bars bars = {editor, desk, desk->canvas};
    run_commands(&bars);
    run_palette(&bars);
    run_queue(&bars);
}
