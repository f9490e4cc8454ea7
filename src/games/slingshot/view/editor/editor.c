#include "games/slingshot/view/editor/editor.h"

#include "games/slingshot/assets.h"
#include "media/audio/sound.h"

static bool read_level(GameEditor *editor, const Bytes *text, int *line, Error *error) {
    if (!sling_plan_read(&editor->plan, text, line, error)) {
        return false;
    }
    editor->version_told = editor->plan.version;
    editor->cursor = vec(800, 480);
    editor->chosen_bird = -1;
    editor->notice = editor->plan.margins.notes;
    sling_view_fit(editor);
    return true;
}

static Bytes write_level(const GameEditor *editor) {
    const Plan *plan = &editor->plan;
    return sling_layout_write(sling_plan_committed(plan), &plan->margins);
}

static void tell_of_changes(GameEditor *editor, EditorDesk *desk) {
    desk->changed = desk->changed || editor->version_told != editor->plan.version;
    editor->version_told = editor->plan.version;
}

static bool take_event(GameEditor *editor, EditorDesk *desk, const EditorEvent *event) {
    editor->by_finger = desk->by_finger;
    const bool taken = sling_editor_event(editor, desk, event);
    tell_of_changes(editor, desk);
    return taken;
}

static void run_frame(GameEditor *editor, EditorDesk *desk) {
    if (sling_stand_test_advance(&editor->stand_test, &editor->plan)) {
        sound_play(editor->stand_test.moved_count == 0 ? &slingshot_sound_bonus : &slingshot_sound_gloat,
                   (SoundStyle){0});
    }
    editor->by_finger = desk->by_finger;
    const bool steered = sling_editor_steer(editor, desk->elapsed);
    sling_draw_field(editor, desk);
    canvas_no_camera(desk->canvas);
    canvas_layer(desk->canvas, LAYER_HUD);
    sling_draw_advice(editor, desk->canvas);
    sling_run_bars(editor, desk);
    if (editor->shows_help) {
        sling_draw_editor_help(editor, desk->canvas);
    }
    tell_of_changes(editor, desk);
    desk->animating = steered || editor->stand_test.world;
}

static void close_editor(GameEditor *editor) {
    sling_stand_test_stop(&editor->stand_test);
    sling_plan_free(&editor->plan);
}

const LevelEditor sling_editor = {
    sizeof(GameEditor), read_level, write_level, take_event, run_frame, close_editor, "T", "start",
};
