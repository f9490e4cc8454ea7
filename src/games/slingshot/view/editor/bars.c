/* The editor's buttons: commands along the top, the bird queue under them, and the palette along the bottom. */
#include "games/slingshot/view/editor/commands.h"

#include "games/slingshot/assets.h"
#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/pieces.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

#include <string.h>

static const float queue_left = 392, queue_room = 870, widest_chip = 42;

static const char *const shape_names[SHAPE_COUNT] = {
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
    return min_float(widest_chip, queue_room / (float)max_int(layout->bird_count, 1));
}

static Rect queue_panel(const Layout *layout) {
    return rect(8, 70, queue_left + chip_width(layout) * (float)layout->bird_count - 2, 54);
}

bool sling_cursor_is_on_bars(const GameEditor *editor) {
    return editor->device == EDITOR_MOUSE && editor->gesture == GESTURE_NONE &&
           (!rect_contains(FIELD_AREA, editor->cursor) ||
            rect_contains(queue_panel(&editor->plan.layout), editor->cursor));
}

static void draw_tip(Canvas *canvas, Rect button, const Look *look) {
    const float size = 19, key_width = look->key ? key_cap_width(look->key) + 8 : 0;
    const float width = text_width(look->tip.text, size) + key_width + 28;
    const Rect tip = rect(clamp(rect_centre(button).x - width / 2, 6, SCREEN_WIDTH - width - 6),
                          button.y > SCREEN_HEIGHT / 2.0f ? button.y - 62 : button.y + button.h + 14, width, 46);
    canvas_layer(canvas, LAYER_HUD + 2);
    draw_panel(canvas, tip, COLOR_INK);
    draw_text(canvas, vec(tip.x + 14, rect_centre(tip).y), look->tip.text, (TextStyle){.size = size});
    if (look->key) {
        draw_key_cap(canvas, vec(tip.x + tip.w - key_width, rect_centre(tip).y), look->key, 0);
    }
    canvas_layer(canvas, LAYER_HUD);
}

/* Unlike the arcade's buttons, these show the focus only while the player is among them. */
static bool run_button(const Bars *bars, Rect area, Look look) {
    const GameEditor *editor = bars->editor;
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
        float x, width;
    } buttons[] = {
        {COMMAND_LEAVE, &media_art_icon_back, 8, 46},
        {COMMAND_SAVE, &media_art_icon_save, 256, 46},
        {COMMAND_UNDO, &slingshot_art_tool_undo, 318, 46},
        {COMMAND_REDO, &slingshot_art_tool_redo, 368, 46},
        {COMMAND_TURN_LEFT, &slingshot_art_tool_turn_left, 430, 46},
        {COMMAND_TURN_RIGHT, &slingshot_art_tool_turn_right, 480, 46},
        {COMMAND_DUPLICATE, &slingshot_art_tool_duplicate, 530, 46},
        {COMMAND_DELETE, &slingshot_art_tool_delete, 580, 46},
        {COMMAND_SNAP, &slingshot_art_tool_snap, 642, 46},
        {COMMAND_FIT, &slingshot_art_tool_fit, 692, 46},
        {COMMAND_HELP, &media_art_icon_help, 742, 46},
        {COMMAND_STAND, &slingshot_art_tool_stand, 804, 170},
        {COMMAND_SOLVE, &media_art_icon_bulb, 978, 176},
        {COMMAND_TEST, &media_art_icon_play, 1158, 114},
    };
    const EditorDesk *desk = bars->desk;
    const Rect name = rect(62, 9, 190, 46);
    draw_rect(bars->canvas, rect(0, 0, SCREEN_WIDTH, FIELD_AREA.y), COLOR_NIGHT);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const Command command = buttons[i].command;
        const bool on =
            (command == COMMAND_SNAP && !bars->editor->snapping_off) || (command == COMMAND_SAVE && desk->unsaved);
        run_command_button(bars, command, buttons[i].icon, rect(buttons[i].x, name.y, buttons[i].width, name.h),
                           command == COMMAND_TEST ? COLOR_YELLOW
                           : on                    ? COLOR_TEAL_SHADE
                                                   : 0);
    }
    const Look look = {phrase("%s", tr("Save as")), sling_command_key(bars->editor, COMMAND_SAVE_AS),
                       .color = COLOR_INK};
    if (run_button(bars, name, look)) {
        sling_command_run(bars->editor, bars->desk, COMMAND_SAVE_AS, false);
    }
    draw_text(bars->canvas, rect_centre(name), phrase("%s%s", desk->name, desk->unsaved ? " *" : "").text,
              (TextStyle){19, .align = ALIGN_CENTRE, .max_width = name.w - 16});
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
    const float pitch = 58, gap = 12;
    Rect slot = rect(8, 650, 54, 60);
    draw_rect(bars->canvas, rect(0, FIELD_AREA.y + FIELD_AREA.h, SCREEN_WIDTH, 80), COLOR_NIGHT);
    run_command_button(bars, COMMAND_SELECT, &slingshot_art_tool_select, slot,
                       editor->hand == HAND_EMPTY ? COLOR_TEAL_SHADE : 0);
    slot.x += gap;
    for (Material material = 0; material < BLOCK_MATERIAL_COUNT; material++) {
        slot.x += pitch;
        if (run_button(bars, slot,
                       (Look){phrase("%s", tr(material_names[material])), sling_command_key(editor, COMMAND_MATERIAL),
                              .color = material == editor->material ? COLOR_TEAL_SHADE : 0})) {
            sling_choose_material(editor, material);
        }
        draw_circle(bars->canvas, vec(rect_centre(slot).x, slot.y + 22), 13, material_colors[material]);
        draw_text(bars->canvas, vec(rect_centre(slot).x, slot.y + 47), tr(material_names[material]),
                  (TextStyle){15, .align = ALIGN_CENTRE, .max_width = slot.w - 6});
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        slot.x += pitch + (shape == 0 || shape == SHAPE_PIG_SMALL || shape == SHAPE_TNT ? gap : 0);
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
static void run_queue_actions(const Bars *bars, Rect slot) {
    static const char *const tips[] = {N_("Launch the chosen bird earlier"), N_("Remove the chosen bird"),
                                       N_("Launch the chosen bird later")};
    static const Asset *const icons[] = {&media_art_icon_back, &media_art_icon_close, &media_art_icon_next};
    GameEditor *editor = bars->editor;
    for (int action = -1; action <= 1; action++) {
        const int place = editor->chosen_bird + action;
        const bool disabled = editor->chosen_bird < 0 || place < 0 || place >= editor->plan.layout.bird_count;
        if (run_button(bars, slot, (Look){phrase("%s", tr(tips[action + 1])), .disabled = disabled})) {
            change_queue(editor, action);
        }
        draw_sprite(bars->canvas, icons[action + 1], rect_centre(slot),
                    (SpriteStyle){.size = 0.55f, .tint = disabled ? COLOR_SLATE : COLOR_WHITE});
        slot.x += slot.w + 4;
    }
}

static void run_queue(const Bars *bars) {
    GameEditor *editor = bars->editor;
    Layout *layout = &editor->plan.layout;
    Rect slot = rect(14, 76, 44, 42);
    draw_rounded_rect(bars->canvas, queue_panel(layout), 16, COLOR_NIGHT);
    for (BirdKind kind = 0; kind < BIRD_KIND_COUNT; kind++) {
        const Phrase tip = phrase(tr("Add %s. %s"), tr(sling_plumages[kind].name), tr(sling_plumages[kind].ability));
        if (run_button(bars, slot, (Look){tip, .disabled = layout->bird_count == MAX_BIRDS})) {
            editor->chosen_bird = layout->bird_count++;
            layout->birds[editor->chosen_bird] = kind;
            sling_plan_commit(&editor->plan);
        }
        draw_bird(bars->canvas, kind, slot);
        draw_circle(bars->canvas, vec(slot.x + 36, slot.y + 34), 7, COLOR_CREAM);
        draw_sprite(bars->canvas, &media_art_icon_plus, vec(slot.x + 36, slot.y + 34),
                    (SpriteStyle){.size = 0.375f, .tint = COLOR_INK});
        slot.x += slot.w + 4;
    }
    run_queue_actions(bars, rect(slot.x + 10, slot.y, 36, slot.h));
    /* These come last, as their number changes and widgets are known by their order. */
    for (int i = 0; i < layout->bird_count; i++) {
        const Rect chip = rect(queue_left + chip_width(layout) * (float)i, slot.y, chip_width(layout) - 2, slot.h);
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
