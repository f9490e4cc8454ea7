/* The level as the editor shows it, with the selection, the hand and the cursor over it. */
#include "games/slingshot/view/editor/editor.h"

#include "base/memory.h"
#include "games/slingshot/assets.h"
#include "games/slingshot/view/catapult.h"
#include "games/slingshot/view/gadgets.h"
#include "games/slingshot/view/machines.h"
#include "games/slingshot/view/moons.h"
#include "games/slingshot/view/pieces.h"
#include "games/slingshot/view/scenery.h"
#include "games/slingshot/view/terrain.h"
#include "games/slingshot/view/water.h"

static const Landscape *landscape(void) { return sling_landscape_at(-1); }

/* The walls change with every gesture, so they are sculpted anew for each picture. */
static void draw_walls(const Lens *lens, const Piece *pieces, int piece_count) {
    Terrain *terrain = allocate(sizeof *terrain);
    sling_sculpt(terrain, pieces, piece_count, &landscape()->country->bedrock,
                 rect_grow(canvas_visible(lens->canvas), ART_UNITS));
    sling_draw_terrain(lens, landscape(), terrain);
    free(terrain);
}

static void draw_pieces(const Lens *lens, const Piece *pieces, int piece_count) {
    draw_walls(lens, pieces, piece_count);
    sling_draw_unplayed_bodies(lens, pieces, piece_count, 1);
}

/* As far as a bird can fly at full power: beyond this line only falling things can reach a pig. */
static void draw_reach(const GameEditor *editor, Canvas *canvas) {
    const Layout *layout = &editor->plan.layout;
    const float range = FASTEST_LAUNCH * FASTEST_LAUNCH / (GRAVITY * (float)FLIGHT_GRAVITY_SHARE);
    const float spacing = 0.5f;
    for (int dot = -ceil_to_int(2 * range / spacing); (float)dot * spacing < 2 * range; dot++) {
        const float x = (float)dot * spacing, y = (float)layout->sling_y + (range - x * x / range) / 2;
        if (y > GROUND_Y) {
            draw_circle(canvas, sling_to_screen(editor->framing, vec((float)layout->sling_x + x, y)), 2.5f,
                        color_fade(COLOR_NIGHT, 0.45f));
        }
    }
}

static void draw_falling_bodies(const StandTest *test, const Lens *lens, float seconds) {
    const Arena *arena = sling_world_arena(test->world);
    draw_walls(lens, test->level->layout.pieces, test->level->layout.piece_count);
    sling_draw_joints(lens, test->level, arena, arena, 1);
    for (int i = 0; i < arena->body_count; i++) {
        const Body *body = &arena->bodies[i];
        const Mood mood = sling_body_has_moved(test->level, arena, i) ? MOOD_FLINCH : MOOD_ALERT;
        if (sling_body_present(body)) {
            sling_draw_piece(lens, test->level->pieces[i],
                             (Pose){art_point(body->at), -body->angle, .mood = mood, .clock = seconds}, 1);
        }
    }
}

static void draw_outline(const GameEditor *editor, Canvas *canvas, const Piece *piece, Color color, float wash) {
    Hull hull = sling_hull_of(piece);
    for (int i = 0; i < hull.count; i++) {
        hull.corners[i] = sling_to_screen(editor->framing, hull.corners[i]);
    }
    draw_polygon(canvas, hull.corners, hull.count, color_fade(color, wash));
    /* A dark edge under the bright one shows on wood and against the sky alike. */
    for (int i = 0; i < hull.count; i++) {
        const Vec2 from = hull.corners[i], to = hull.corners[(i + 1) % hull.count];
        canvas_layer(canvas, LAYER_FRONT - 1);
        draw_line(canvas, from, to, 5.5f, COLOR_NIGHT);
        canvas_layer(canvas, LAYER_FRONT);
        draw_line(canvas, from, to, 2.5f, color);
    }
}

static void draw_dashes(Canvas *canvas, float x, float top, float bottom, Color color) {
    for (int dash = 0; top + (float)dash * 12 < min_float(bottom, SCREEN_HEIGHT); dash++) {
        draw_rect(canvas, rect(x - 1, top + (float)dash * 12, 2, 7), color);
    }
}

static void draw_handle(Canvas *canvas, Vec2 at, const Asset *icon) {
    draw_circle(canvas, at, 13, COLOR_NIGHT);
    draw_circle(canvas, at, 11, COLOR_YELLOW);
    draw_sprite(canvas, icon, at, (SpriteStyle){.size = 0.45f, .tint = COLOR_INK});
}

static void draw_handles(const GameEditor *editor, Canvas *canvas) {
    const Handles handles = sling_handles(editor);
    if (handles.turns && editor->gesture == GESTURE_NONE) {
        draw_line(canvas, handles.stem, handles.knob, 2.5f, COLOR_YELLOW);
        draw_handle(canvas, handles.knob, &slingshot_art_tool_turn_right);
    }
    if (handles.stretches && (editor->gesture == GESTURE_NONE || editor->gesture == GESTURE_STRETCH)) {
        draw_handle(canvas, handles.corner, &slingshot_art_tool_fit);
    }
}

static void draw_box(const GameEditor *editor, Canvas *canvas, Rect box, Color color) {
    const Vec2 corner = sling_to_screen(editor->framing, vec(box.x, box.y + box.h));
    const Rect area = rect(corner.x, corner.y, box.w * editor->framing.scale, box.h * editor->framing.scale);
    draw_rect(canvas, area, color_fade(color, 0.18f));
    draw_rounded_frame(canvas, rect_grow(area, 2), 2, 2, color);
}

static void draw_marks(const GameEditor *editor, Canvas *canvas, bool pointing) {
    const Plan *plan = &editor->plan;
    const bool idle = pointing && editor->hand == HAND_EMPTY && editor->gesture == GESTURE_NONE;
    const int pointed = idle ? sling_piece_under_cursor(editor) : -1;
    const bool judged = stand_test_has_verdict(&editor->stand_test, plan);
    for (int i = 0; i < plan->layout.piece_count; i++) {
        if (judged && editor->stand_test.moved[i]) {
            draw_outline(editor, canvas, &plan->layout.pieces[i], COLOR_RED, plan->selected[i] ? 0.7f : 0.4f);
        } else if (plan->selected[i]) {
            draw_outline(editor, canvas, &plan->layout.pieces[i], COLOR_YELLOW, 0.15f);
        } else if (i == pointed) {
            draw_outline(editor, canvas, &plan->layout.pieces[i], COLOR_WHITE, 0.25f);
        }
    }
    if (editor->gesture == GESTURE_SLING || (idle && pointed < 0 && sling_cursor_is_on_sling(editor))) {
        draw_box(editor, canvas, sling_box_around_sling(&plan->layout), COLOR_WHITE);
    }
    if (editor->gesture == GESTURE_BOX) {
        draw_box(editor, canvas, sling_selection_box(editor), COLOR_YELLOW);
    }
    draw_handles(editor, canvas);
}

/* The line that it snapped to, and the way down from the cursor to where it lands. */
static void draw_guides(const GameEditor *editor, Canvas *canvas) {
    const Rect bounds = sling_bounds_of(editor->placed.pieces, editor->placed.count);
    const float top = sling_to_screen(editor->framing, vec(0, bounds.y + bounds.h)).y;
    draw_dashes(canvas, editor->cursor.x, editor->cursor.y, top - 6, color_fade(COLOR_NIGHT, 0.45f));
    if (editor->guide.lined_up) {
        const Vec2 foot = sling_to_screen(editor->framing, vec(editor->guide.line_x, GROUND_Y));
        draw_dashes(canvas, foot.x, max_float(top - 40, 0), foot.y, COLOR_PINK_SHADE);
    }
}

static void draw_cursor(Canvas *canvas, Vec2 at) {
    draw_ring(canvas, at, 11, 7, COLOR_NIGHT);
    draw_ring(canvas, at, 11, 3, COLOR_WHITE);
    draw_circle(canvas, at, 3.5f, COLOR_NIGHT);
    draw_circle(canvas, at, 2, COLOR_WHITE);
}

void sling_draw_field(const GameEditor *editor, const EditorDesk *desk) {
    Canvas *canvas = desk->canvas;
    const Layout *layout = &editor->plan.layout;
    const bool pointing =
        !editor->in_bars && !sling_cursor_is_on_bars(editor) && (editor->finger_down || !editor->by_finger);
    const bool shows_hand = editor->hand != HAND_EMPTY && pointing;
    /* Nothing moves by itself, so an editor that is left alone costs no CPU. */
    const float still = 0;
    const Lens lens = sling_lens(canvas, editor->framing);
    /* Far enough along that the birds' tree is out of the way. */
    sling_draw_scenery(canvas, landscape(), sling_outlook(editor->framing, -2 * MAX_COORDINATE, 0), still);
    canvas_layer(canvas, LAYER_PROPS);
    draw_reach(editor, canvas);
    sling_look_through(&lens);
    sling_draw_verge(&lens, landscape());
    sling_draw_moons_and_walls(&lens, layout, 1, still);
    sling_draw_pools(&lens, landscape(), layout, NULL, still);
    sling_draw_gadgets(&lens, layout, NULL, still);
    sling_draw_unplayed_sling(&lens, layout, still);
    if (editor->stand_test.world) {
        draw_falling_bodies(&editor->stand_test, &lens, desk->seconds);
        return;
    }
    draw_pieces(&lens, layout->pieces, layout->piece_count);
    sling_draw_unplayed_joints(&lens, layout);
    draw_pieces(&lens, editor->placed.pieces, shows_hand ? editor->placed.count : 0);
    canvas_no_camera(canvas);
    canvas_layer(canvas, LAYER_FRONT);
    draw_marks(editor, canvas, pointing);
    for (int i = 0; shows_hand && i < editor->placed.count; i++) {
        draw_outline(editor, canvas, &editor->placed.pieces[i], COLOR_WHITE, 0.35f);
    }
    if (shows_hand || (editor->gesture == GESTURE_MOVE && editor->under_way)) {
        draw_guides(editor, canvas);
    }
    if (pointing && editor->device != EDITOR_MOUSE) {
        draw_cursor(canvas, editor->cursor);
    }
}
