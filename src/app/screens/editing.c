/* The screen that a game's editor fills. It passes the events on, grants the editor's requests, and asks the
 * questions that come with files. */
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "app/workshop/shelf.h"
#include "app/workshop/workpiece.h"
#include "media/assets.h"
#include "media/sound.h"
#include "platform/host.h"

#include <string.h>

static const float seconds_between_drafts = 0.3f;

typedef enum { ASKING_NOTHING, ASKING_TO_SAVE, ASKING_TO_REPLACE } Question;
typedef enum { ANSWER_NONE, ANSWER_SAFE, ANSWER_RISKY, ANSWER_CANCEL } Answer;

struct Screen {
    Workpiece work;
    EditorDesk desk;
    Ui *idle_ui; /* the editor's widgets, while a question lies over them */
    Question question;
    Path target;       /* the file that the question is about */
    Phrase typed_name; /* filled in by the screen that asks for one */
    bool leaves_once_saved;
    float seconds_since_draft;
    bool shift_held, control_held;
};

static const LevelEditor *editor_of(const Screen *screen) { return screen->work.game->view->editor; }

static void interrupt_editor(Screen *screen, App *app) {
    (void)app;
    screen->shift_held = screen->control_held = false;
    editor_of(screen)->event(screen->work.editor, &screen->desk, &(EditorEvent){EDITOR_INTERRUPT, .control = ""});
}

static void ask(Screen *screen, Question question) {
    screen->question = question;
    ui_new_page(screen->desk.ui);
}

static void write_target(Screen *screen, App *app) {
    Error error;
    if (!workpiece_save(&screen->work, screen->target.text, &error)) {
        fail(&error, tr("Not saved: %s (%s)"), screen->target.text, error.message);
        toasts_add(&app->toasts, TOAST_WARNING, error.message);
        return;
    }
    const char *place = host_is_browser() ? path_file_name(screen->target.text) : screen->target.text;
    toasts_add(&app->toasts, TOAST_NOTE, phrase(tr("Saved %s"), place).text);
    if (screen->leaves_once_saved) {
        screens_pop(app);
    }
}

static void save_to_target(Screen *screen, App *app) {
    if (workpiece_would_replace(&screen->work, screen->target.text)) {
        ask(screen, ASKING_TO_REPLACE);
    } else {
        write_target(screen, app);
    }
}

static void ask_for_name(Screen *screen, App *app) {
    const Workpiece *work = &screen->work;
    const char *ending = work->game->rules->file_endings[0];
    Path name = path_with_suffix(path_file_name(work->draft.file.text), "");
    if (!name.text[0]) {
        name = folder_unused_name(levels_folder(app->store, work->game->rules).text, "my-level", ending);
    }
    if (text_ends_with(name.text, ending)) {
        name.text[strlen(name.text) - strlen(ending)] = 0;
    }
    open_text_entry(app, work->game, tr("The level's name"), name.text, &screen->typed_name);
}

static void save_under_typed_name(Screen *screen, App *app) {
    Error error;
    if (workpiece_file_named(&screen->work, screen->typed_name.text, &screen->target, &error)) {
        save_to_target(screen, app);
    } else {
        toasts_add(&app->toasts, TOAST_WARNING, error.message);
        open_text_entry(app, screen->work.game, tr("The level's name"), screen->typed_name.text, &screen->typed_name);
    }
    screen->typed_name.text[0] = 0;
}

static void save(Screen *screen, App *app) {
    screen->target = screen->work.draft.file;
    if (screen->target.text[0]) {
        save_to_target(screen, app);
    } else {
        ask_for_name(screen, app);
    }
}

static void try_out(Screen *screen, App *app, EditorRequest request) {
    const Game *game = screen->work.game;
    Error error;
    Level *level = level_from_text(game->rules, screen->desk.name, &screen->work.draft.text, &error);
    if (!level) {
        toasts_add(&app->toasts, TOAST_WARNING, error.message);
    } else if (request == EDITOR_TEST) {
        open_new_run(app, game, level, (PlayOptions){.trial = true});
    } else {
        open_solving(app, game, level);
    }
    level_release(level);
}

static void grant(Screen *screen, App *app, EditorRequest request) {
    interrupt_editor(screen, app);
    workpiece_keep_draft(&screen->work);
    screen->leaves_once_saved = false;
    if (request == EDITOR_LEAVE && screen->work.unsaved) {
        ask(screen, ASKING_TO_SAVE);
    } else if (request == EDITOR_LEAVE) {
        screens_pop(app);
    } else if (request == EDITOR_SAVE) {
        save(screen, app);
    } else if (request == EDITOR_SAVE_AS) {
        ask_for_name(screen, app);
    } else {
        try_out(screen, app, request);
    }
}

static void follow_editor(Screen *screen, App *app) {
    const EditorRequest request = screen->desk.request;
    if (screen->desk.changed) {
        workpiece_note_change(&screen->work);
    }
    screen->desk.changed = false;
    screen->desk.request = EDITOR_STAY;
    if (request != EDITOR_STAY) {
        /* Ctrl+S leaves the keys as they are held. */
        const bool shift_held = screen->shift_held, control_held = screen->control_held;
        grant(screen, app, request);
        screen->shift_held = shift_held && !app->screens.changed;
        screen->control_held = control_held && !app->screens.changed;
    }
}

static Answer run_question(App *app, Ui *ui, const char *text, const char *safe, const char *risky) {
    const Rect card = rect_around(vec(640, 340), 700, 230);
    const Rect button = rect(card.x + 30, card.y + 148, 204, 54);
    canvas_next_pass(app->canvas);
    draw_veil(app->canvas, 1);
    draw_panel(app->canvas, card, COLOR_NIGHT);
    draw_paragraph(app->canvas, rect(card.x + 40, card.y + 44, card.w - 80, 84), text,
                   (TextStyle){27, .align = ALIGN_CENTRE});
    Answer answer = ANSWER_NONE;
    if (ui_button(ui, button, safe, (ButtonStyle){COLOR_YELLOW, .icon = &media_art_icon_save})) {
        answer = ANSWER_SAFE;
    }
    if (ui_button(ui, rect_move(button, 218, 0), risky, (ButtonStyle){.color = COLOR_RED_SHADE})) {
        answer = ANSWER_RISKY;
    }
    const bool cancelled = ui_button(ui, rect_move(button, 436, 0), tr("Cancel"), (ButtonStyle){0});
    return cancelled || ui_back_pressed(ui) ? ANSWER_CANCEL : answer;
}

static void ask_to_save(Screen *screen, App *app, Ui *ui) {
    const Answer answer =
        run_question(app, ui, phrase(tr("Save the changes to %s?"), screen->desk.name).text, tr("Save"), tr("Discard"));
    if (answer != ANSWER_NONE) {
        ask(screen, ASKING_NOTHING);
    }
    if (answer == ANSWER_SAFE) {
        screen->leaves_once_saved = true;
        save(screen, app);
    } else if (answer == ANSWER_RISKY) {
        workpiece_discard(&screen->work);
        screens_pop(app);
    }
}

static void ask_to_replace(Screen *screen, App *app, Ui *ui) {
    const bool own = text_equal(screen->target.text, screen->work.draft.file.text);
    const Phrase text = phrase(own ? tr("%s has been changed by another program. Replace it?")
                                   : tr("There is already a level called %s. Replace it?"),
                               path_file_name(screen->target.text));
    const Answer answer = run_question(app, ui, text.text, tr("Other name"), tr("Replace"));
    if (answer != ANSWER_NONE) {
        ask(screen, ASKING_NOTHING);
    }
    if (answer == ANSWER_SAFE) {
        ask_for_name(screen, app);
    } else if (answer == ANSWER_RISKY) {
        write_target(screen, app);
    }
}

static void run_editor(Screen *screen, App *app, Ui *ui) {
    const char *file = screen->work.draft.file.text;
    screen->desk = (EditorDesk){ui,
                                app->canvas,
                                app->seconds,
                                app->elapsed,
                                file[0] ? path_file_name(file) : tr("New level"),
                                .unsaved = screen->work.unsaved};
    editor_of(screen)->frame(screen->work.editor, &screen->desk);
}

static void editing_frame(Screen *screen, App *app, Ui *ui) {
    const Question question = screen->question;
    sound_play_tune(screen->work.game->view->menu_tune);
    ui_begin(screen->idle_ui, app->canvas, (UiInput){0});
    run_editor(screen, app, question == ASKING_NOTHING ? ui : screen->idle_ui);
    ui_end(screen->idle_ui);
    screen->desk.ui = ui;
    if (question == ASKING_TO_SAVE) {
        ask_to_save(screen, app, ui);
    } else if (question == ASKING_TO_REPLACE) {
        ask_to_replace(screen, app, ui);
    } else if (screen->typed_name.text[0]) {
        save_under_typed_name(screen, app);
    }
    follow_editor(screen, app);
    screen->seconds_since_draft += app->elapsed;
    if (screen->work.draft_is_behind && screen->seconds_since_draft >= seconds_between_drafts) {
        screen->seconds_since_draft = 0;
        workpiece_keep_draft(&screen->work);
    }
    app->animating =
        screen->desk.animating || screen->work.draft_is_behind || screen->desk.unsaved != screen->work.unsaved;
}

static bool is_any_of(Control control, const char *const *keys) {
    return control.device == DEVICE_KEYBOARD && text_find(keys, control_name(control).text) >= 0;
}

static Phrase editor_control_name(Control control) {
    const Phrase label = control_label(control);
    const bool is_letter =
        control.device == DEVICE_KEYBOARD && label.text[0] >= 'A' && label.text[0] <= 'Z' && !label.text[1];
    return is_letter ? label : control_name(control);
}

bool is_test_control(const Game *game, Control control) {
    const LevelEditor *editor = game->view->editor;
    return text_equal(editor_control_name(control).text,
                      control.device == DEVICE_PAD ? editor->test_button : editor->test_key);
}

static bool editing_event(Screen *screen, App *app, const WindowEvent *event) {
    static const char *const shifts[] = {"Left Shift", "Right Shift", NULL};
    static const char *const controls[] = {"Left Ctrl", "Right Ctrl", NULL};
    const bool pressed = event->kind == WINDOW_PRESS, moved = event->kind == WINDOW_POINTER;
    screen->shift_held = is_any_of(event->control, shifts) ? pressed : screen->shift_held;
    screen->control_held = is_any_of(event->control, controls) ? pressed : screen->control_held;
    if (screen->question != ASKING_NOTHING || !screen->desk.ui ||
        !(pressed || moved || event->kind == WINDOW_RELEASE) || (pressed && event->with_alt) ||
        app_is_press_of(app, event, ARCADE_FULL_SCREEN)) {
        return false;
    }
    const Device device = event->control.device;
    const Phrase name = moved ? (Phrase){""} : editor_control_name(event->control);
    const EditorEvent translated = {
        .kind = moved     ? EDITOR_POINTER
                : pressed ? EDITOR_PRESS
                          : EDITOR_RELEASE,
        .device = device == DEVICE_KEYBOARD ? EDITOR_KEYBOARD
                  : device == DEVICE_PAD    ? EDITOR_PAD
                                            : EDITOR_MOUSE,
        .control = name.text,
        .repeat = event->repeat,
        .with_shift = screen->shift_held,
        .with_control = screen->control_held,
        .pointer = event->pointer,
    };
    const bool taken = editor_of(screen)->event(screen->work.editor, &screen->desk, &translated);
    follow_editor(screen, app);
    return taken;
}

/* No frames come while the window is hidden or the decoy is up, so the draft cannot wait for one. */
static void editing_interrupt(Screen *screen, App *app) {
    interrupt_editor(screen, app);
    workpiece_keep_draft(&screen->work);
}

static void editing_close(Screen *screen, App *app) {
    (void)app;
    workpiece_close(&screen->work);
    ui_free(screen->idle_ui);
}

static void open_workpiece(App *app, Workpiece *work, bool opened, const Error *error) {
    static const ScreenKind kind = {"editor",      sizeof(Screen),     editing_frame,
                                    editing_event, editing_interrupt,  editing_interrupt,
                                    editing_close, SCREEN_STARTS_RUNS, N_("Editor")};
    if (opened) {
        *screens_push(app, &kind, work->game) = (Screen){*work, .idle_ui = ui_new()};
    } else {
        toasts_add(&app->toasts, TOAST_WARNING, error->message);
        workpiece_close(work);
    }
}

void open_editor(App *app, const Game *game, const char *file) {
    Workpiece work;
    Error error;
    open_workpiece(app, &work, workpiece_open(&work, app->store, game, file, &error), &error);
}

void open_draft(App *app, const Game *game) {
    Workpiece work;
    Draft draft;
    Error error;
    if (drafts_read_newest(app->store, game->rules, &draft)) {
        open_workpiece(app, &work, workpiece_resume(&work, app->store, game, draft, &error), &error);
    }
}
