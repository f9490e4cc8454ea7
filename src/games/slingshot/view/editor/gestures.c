/* What a press in the field begins, and how that follows the cursor. */
#include "games/slingshot/view/editor/editor.h"

#include "games/slingshot/assets.h"
#include "media/assets.h"
#include "media/audio/sound.h"

#include <string.h>

/* In screen units. */
static const float pick_reach = 5, handle_reach = 13, snap_reach = 6, drag_threshold = 4, knob_stem = 30;
static const float turn_step = 15;                                  /* degrees, with snapping */
static const float thinnest_platform = 0.1f, widest_platform = 180; /* world units */

static float in_world(const GameEditor *editor, float pixels) { return pixels / editor->framing.scale; }

int sling_piece_under_cursor(const GameEditor *editor) {
    return sling_piece_at(&editor->plan.layout, sling_cursor_in_world(editor), in_world(editor, pick_reach));
}

Rect sling_box_around_sling(const Layout *layout) {
    return rect((float)layout->sling_x - 0.4f, (float)layout->sling_y - 1.5f, 0.8f, 1.9f);
}

bool sling_cursor_is_on_sling(const GameEditor *editor) {
    return rect_contains(sling_box_around_sling(&editor->plan.layout), sling_cursor_in_world(editor));
}

/* A corner of a platform: 1 is the top right one before it is turned, and -1 the one across from that. */
static Vec2 platform_corner(const Piece *platform, float side) {
    const Vec2 size = sling_piece_size(platform);
    return vec_add(sling_piece_centre(platform), vec_rotate(vec_scale(size, side / 2), sling_piece_angle(platform)));
}

Handles sling_handles(const GameEditor *editor) {
    const Plan *plan = &editor->plan;
    Handles handles = {0};
    Span across = {INFINITY, -INFINITY};
    float top = -INFINITY;
    for (int i = 0; i < plan->layout.piece_count; i++) {
        const Piece *piece = &plan->layout.pieces[i];
        if (plan->selected[i]) {
            const Rect bounds = sling_bounds_of(piece, 1);
            across = (Span){min_float(across.low, bounds.x), max_float(across.high, bounds.x + bounds.w)};
            top = max_float(top, bounds.y + bounds.h);
            handles.stretches = !handles.turns && sling_piece_role(piece) == ROLE_PLATFORM;
            handles.corner = sling_to_screen(editor->framing, platform_corner(piece, 1));
            handles.turns = true;
        }
    }
    if (handles.turns) {
        handles.stem = sling_to_screen(editor->framing, vec((across.low + across.high) / 2, top));
        handles.knob = vec(handles.stem.x, handles.stem.y - knob_stem);
    }
    return handles;
}

static Vec2 held_centre(const GameEditor *editor) {
    return rect_centre(sling_bounds_of(editor->held.pieces, editor->held.count));
}

static void take(GameEditor *editor, Hand hand) {
    editor->hand = hand;
    editor->grip = held_centre(editor);
    editor->in_bars = false;
    sling_plan_select_all(&editor->plan, false);
    sling_gesture_follow(editor);
}

void sling_take_shape(GameEditor *editor, Shape shape) {
    sling_gesture_end(editor);
    editor->shape = shape;
    editor->held.pieces[0] = sling_new_piece(shape, editor->material);
    editor->held.count = 1;
    take(editor, HAND_SHAPE);
}

void sling_take_copies(GameEditor *editor) {
    sling_gesture_end(editor);
    sling_plan_copy_selection(&editor->plan, &editor->held);
    take(editor, HAND_COPIES);
}

static void play_landing(const Group *group) {
    static const Asset *const sounds[MATERIAL_COUNT] = {
        &slingshot_sound_knock_wood,
        &slingshot_sound_knock_ice,
        &slingshot_sound_knock_stone,
        &slingshot_sound_oink,
        &slingshot_sound_knock_wood,
        &slingshot_sound_thud,
        [MATERIAL_IRON] = &slingshot_sound_knock_iron,
    };
    sound_play(sounds[group->pieces[0].material], (SoundStyle){0});
}

static void put_down(GameEditor *editor) {
    Plan *plan = &editor->plan;
    if (!sling_plan_add(plan, &editor->placed)) {
        editor->notice =
            phrase(tr("A level holds at most %d blocks, pigs and TNT, and %d platforms"), MAX_BODIES, MAX_PLATFORMS);
        sound_play(&media_sound_refuse, (SoundStyle){0});
        return;
    }
    sling_plan_commit(plan);
    play_landing(&editor->placed);
    /* A new platform is usually stretched next, so it is left selected. */
    if (editor->hand == HAND_COPIES || editor->shape == SHAPE_PLATFORM) {
        editor->hand = HAND_EMPTY;
    } else {
        sling_plan_select_all(plan, false);
        sling_gesture_follow(editor);
    }
}

/* Selects what was pressed, and says what dragging it does. */
static Gesture take_hold(GameEditor *editor) {
    Plan *plan = &editor->plan;
    const Handles handles = sling_handles(editor);
    const float reach = editor->by_finger ? 2 * handle_reach : handle_reach;
    if (handles.stretches && vec_distance(editor->cursor, handles.corner) < reach) {
        return GESTURE_STRETCH;
    }
    if (handles.turns && vec_distance(editor->cursor, handles.knob) < reach) {
        return GESTURE_TURN;
    }
    const int piece = sling_piece_under_cursor(editor);
    if (!editor->adds && (piece < 0 || !plan->selected[piece])) {
        sling_plan_select_all(plan, false);
    }
    if (piece < 0) {
        return sling_cursor_is_on_sling(editor) ? GESTURE_SLING : GESTURE_BOX;
    }
    plan->selected[piece] = !editor->adds || !plan->selected[piece];
    sound_play(&media_sound_move, (SoundStyle){0});
    return editor->adds ? GESTURE_NONE : GESTURE_MOVE;
}

void sling_gesture_begin(GameEditor *editor, bool adds) {
    if (editor->hand != HAND_EMPTY) {
        put_down(editor);
        return;
    }
    editor->adds = adds;
    editor->gesture = take_hold(editor);
    editor->under_way = false;
    editor->grip = sling_cursor_in_world(editor);
    memcpy(editor->was_selected, editor->plan.selected, sizeof editor->was_selected);
    sling_plan_copy_selection(&editor->plan, &editor->held);
}

static void carry(GameEditor *editor, Vec2 cursor) {
    sling_group_move(&editor->placed, vec_sub(cursor, editor->grip));
    if (editor->snapping_off) {
        sling_lift_out_of_ground(&editor->placed);
    } else {
        editor->guide = sling_snap_group(&editor->placed, &editor->plan, in_world(editor, snap_reach));
    }
}

static void turn(GameEditor *editor, Vec2 cursor) {
    const Vec2 pivot = held_centre(editor);
    const float degrees = (vec_angle(vec_sub(cursor, pivot)) - vec_angle(vec_sub(editor->grip, pivot))) * 180 / PI;
    const float step = editor->snapping_off ? 1 : turn_step;
    sling_group_turn(&editor->placed, pivot, roundf(degrees / step) * step);
    sling_settle_turned_group(editor, &editor->placed);
}

void sling_settle_turned_group(const GameEditor *editor, Group *group) {
    if (editor->snapping_off) {
        sling_lift_out_of_ground(group);
    } else {
        sling_land_group(group, &editor->plan);
    }
}

static double stretched_scale(const GameEditor *editor, float length) {
    const float even = fabsf(editor->snapping_off ? length : snap_to_grid(length));
    return sling_tidy(copysignf(clamp(even, thinnest_platform, widest_platform), length) /
                      sling_shapes[SHAPE_PLATFORM].size.x);
}

/* The far corner stays where it is. A platform looks the same mirrored, so its scales are kept positive. */
static void stretch(GameEditor *editor, Vec2 cursor) {
    Piece *platform = &editor->placed.pieces[0];
    const Vec2 fixed = platform_corner(platform, -1);
    const Vec2 size = vec_rotate(vec_sub(cursor, fixed), -sling_piece_angle(platform));
    platform->scale_x = stretched_scale(editor, size.x);
    platform->scale_y = stretched_scale(editor, size.y);
    sling_group_move(&editor->placed, vec_sub(fixed, platform_corner(platform, -1)));
    platform->scale_x = fabs(platform->scale_x);
    platform->scale_y = fabs(platform->scale_y);
}

static void select_in_box(GameEditor *editor) {
    const Hull box = sling_hull_of_rect(sling_selection_box(editor));
    for (int i = 0; i < editor->plan.layout.piece_count; i++) {
        const Hull hull = sling_hull_of(&editor->plan.layout.pieces[i]);
        editor->plan.selected[i] = editor->was_selected[i] || sling_hulls_overlap(&box, &hull);
    }
}

Rect sling_selection_box(const GameEditor *editor) {
    const Vec2 from = editor->grip, to = sling_cursor_in_world(editor);
    return rect(min_float(from.x, to.x), min_float(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y));
}

static void move_sling(GameEditor *editor, Vec2 cursor) {
    const float lowest = GROUND_Y + 0.5f;
    const Layout *before = &editor->plan.steps[editor->plan.step];
    const Vec2 at = vec_add(vec((float)before->sling_x, (float)before->sling_y), vec_sub(cursor, editor->grip));
    editor->plan.layout.sling_x = sling_tidy(clamp(snap_to_grid(at.x), -MAX_COORDINATE, MAX_COORDINATE));
    editor->plan.layout.sling_y = sling_tidy(clamp(snap_to_grid(at.y), lowest, MAX_COORDINATE));
}

void sling_gesture_follow(GameEditor *editor) {
    const Vec2 cursor = sling_cursor_in_world(editor);
    editor->guide = (Guide){0};
    editor->placed.count = editor->held.count;
    memcpy(editor->placed.pieces, editor->held.pieces, (size_t)editor->held.count * sizeof(Piece));
    if (editor->hand != HAND_EMPTY) {
        carry(editor, cursor);
    }
    /* A click with a shaky hand must not move what it selects. */
    editor->under_way = editor->under_way || vec_distance(cursor, editor->grip) > in_world(editor, drag_threshold);
    if (editor->gesture == GESTURE_NONE || !editor->under_way) {
        return;
    }
    if (editor->gesture == GESTURE_BOX) {
        select_in_box(editor);
    } else if (editor->gesture == GESTURE_SLING) {
        move_sling(editor, cursor);
    } else {
        (editor->gesture == GESTURE_MOVE ? carry : editor->gesture == GESTURE_TURN ? turn : stretch)(editor, cursor);
        sling_plan_replace_selection(&editor->plan, &editor->placed);
    }
}

void sling_gesture_end(GameEditor *editor) {
    if (editor->gesture == GESTURE_MOVE && editor->under_way) {
        play_landing(&editor->placed);
    }
    if (editor->gesture != GESTURE_NONE) {
        sling_plan_commit(&editor->plan);
    }
    editor->gesture = GESTURE_NONE;
    editor->guide = (Guide){0};
}

bool sling_gesture_cancel(GameEditor *editor) {
    if (editor->gesture != GESTURE_NONE) {
        sling_plan_revert(&editor->plan);
        editor->gesture = GESTURE_NONE;
    } else if (editor->hand != HAND_EMPTY) {
        editor->hand = HAND_EMPTY;
    } else if (sling_plan_count_selected(&editor->plan) > 0) {
        sling_plan_select_all(&editor->plan, false);
    } else {
        return false;
    }
    editor->guide = (Guide){0};
    return true;
}
