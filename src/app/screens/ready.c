/* Before the first tick: the controls, over the scene. Any of them starts the game, and counts in it. */
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"

static const float row_height = 44;
static const float text_size = 20;
static const float count_down_seconds = 4;

struct Screen {
    Sitting *sitting;
    float seconds_left; /* until it starts by itself; 0 if it waits for the player */
};

enum { MOST_KEYS = 6 };

typedef struct {
    Phrase labels[MOST_KEYS];
    int count;
    const Asset *pointer; /* its icon, or NULL */
    float width;
} Keys;

/* One drag stands for four directions, and is shown once. */
static void add_key(Keys *keys, const char *label) {
    const bool repeats = keys->count > 0 && text_equal(keys->labels[keys->count - 1].text, label);
    if (*label && !repeats && keys->count < MOST_KEYS) {
        keys->labels[keys->count++] = phrase("%s", label);
        keys->width += key_cap_width(label) + 5;
    }
}

/* The mouse and the keyboard are on one desk, so whichever was used last, the keys are shown; and beside the key of a
 * lone action, its click. */
static void add_desk_controls(Keys *keys, const Sitting *sitting, int action, bool is_alone) {
    const Bindings *bindings = &sitting->app->settings.bindings;
    const Control key = bindings_preferred(bindings, game_index(sitting->game), action, DEVICE_KEYBOARD);
    const Control click = bindings_preferred(bindings, game_index(sitting->game), action, DEVICE_MOUSE);
    add_key(keys, key.device ? control_label(key).text : "–");
    if (is_alone && !control_equal(click, key)) {
        add_key(keys, control_label(click).text);
    }
}

static Keys keys_for(const Sitting *sitting, Lesson lesson) {
    const KeyLabels *labels = &sitting->app->key_labels[game_index(sitting->game)];
    const Device device = sitting->app->device;
    Keys keys = {.pointer = !lesson.pointer || !labels->can_point ? NULL
                            : device == DEVICE_TOUCH              ? &media_art_icon_finger
                                                                  : &media_art_icon_mouse};
    keys.width = keys.pointer ? 38 : 0;
    const bool at_desk = device == DEVICE_KEYBOARD || device == DEVICE_MOUSE;
    for (int i = 0; i < all_action_count(sitting->game->rules); i++) {
        const int row = row_of_action(action_page(game_index(sitting->game)), i);
        if ((lesson.actions & ACTION(i)) && at_desk && row >= 0) {
            add_desk_controls(&keys, sitting, row, lesson.actions == ACTION(i));
        } else if (lesson.actions & ACTION(i)) {
            add_key(&keys, labels->list[i]);
        }
    }
    return keys;
}

static void draw_keys(Canvas *canvas, Vec2 left, const Keys *keys) {
    if (keys->pointer) {
        draw_sprite(canvas, keys->pointer, vec(left.x + 16, left.y), (SpriteStyle){.tint = COLOR_CREAM});
        left.x += 38;
    }
    for (int i = 0; i < keys->count; i++) {
        left.x += draw_key_cap(canvas, left, keys->labels[i].text, 0) + 5;
    }
}

/* Without those that cannot be followed on the device in hand. */
static ReadyCard choose_lessons(const Sitting *sitting, const Frame *frame) {
    ReadyCard taught = {0};
    sitting->game->view->teach(frame, &taught);
    ReadyCard chosen = {.aside = taught.aside};
    for (int i = 0; i < taught.lesson_count; i++) {
        const Lesson lesson = taught.lessons[i];
        if ((!lesson.actions && !lesson.pointer) || keys_for(sitting, lesson).width > 0) {
            ready_add_lesson(&chosen, lesson);
        }
    }
    return chosen;
}

static Phrase invitation(const Screen *screen) {
    if (screen->seconds_left > 0) {
        return phrase(tr("Starting in %d"), ceil_to_int(screen->seconds_left));
    }
    if (screen->sitting->app->device == DEVICE_TOUCH) {
        return phrase("%s", tr("Touch to start"));
    }
    /* A gamepad's B goes back, whatever it does in play. */
    return screen->sitting->app->device == DEVICE_PAD
               ? phrase(tr("Press %s to start, or %s to go back"), control_pad_label("a"), control_pad_label("b"))
               : phrase("%s", tr("Press any of them to start"));
}

static void draw_card(const Screen *screen, float arrived) {
    const Sitting *sitting = screen->sitting;
    Canvas *canvas = sitting->app->canvas;
    const Frame frame = showing_frame(sitting->showing, 1);
    const ReadyCard ready = choose_lessons(sitting, &frame);
    const Lesson *lessons = ready.lessons;
    Keys keys[MAX_LESSONS];
    const int count = ready.lesson_count;
    const char *title = level_title(sitting->play.run->recording.level);
    float keys_width = 0;
    float texts_width = 0;
    for (int i = 0; i < count; i++) {
        keys[i] = keys_for(sitting, lessons[i]);
        keys_width = max_float(keys_width, keys[i].width);
        texts_width = clamp(text_width(tr(lessons[i].text), text_size), texts_width, 620);
    }
    const float rows_width = keys_width + 12 + texts_width;
    const float width = max_float(rows_width + 64, 400);
    const float height = 112 + (float)count * row_height;
    const Rect room = rect_inset(WHOLE_SCREEN, 24, lerp(40, 84, arrived));
    const Rect card = anchored(room, ready.aside ? AT_TOP_LEFT : AT_TOP, width, height);
    Rect inside = rect_inset(card, 20, 6);
    draw_panel(canvas, card, COLOR_NIGHT);
    draw_label(canvas, cut_top(&inside, 60, 0), title,
               (TextStyle){30, color_mix(sitting->game->view->accent, COLOR_WHITE, 0.35f), .align = ALIGN_CENTRE});
    for (int i = 0; i < count; i++) {
        Rect row = anchored(cut_top(&inside, row_height, 0), AT_CENTRE, rows_width, row_height);
        draw_keys(canvas, vec(row.x + keys_width - keys[i].width, rect_centre(row).y), &keys[i]);
        draw_label(canvas, cut_right(&row, texts_width, 0), tr(lessons[i].text),
                   (TextStyle){text_size, .max_width = texts_width + 1});
    }
    draw_label(canvas, inside, invitation(screen).text,
               (TextStyle){18, color_mix(COLOR_YELLOW, COLOR_WHITE, 0.35f + 0.35f * sine(sitting->app->seconds * 4)),
                           .align = ALIGN_CENTRE});
}

static bool ready_event(Screen *screen, App *app, const WindowEvent *event) {
    const int page = game_index(screen->sitting->game);
    const UiCommand command = menu_command_for(event->control);
    if (event->kind != WINDOW_PRESS || event->repeat ||
        (command == UI_CLICK && rect_contains(CORNER_BUTTON, event->pointer))) {
        return false;
    }
    const bool is_action = bindings_lookup(&app->settings.bindings, page, event->control) != 0;
    const bool starts = (is_action && !control_is(event->control, DEVICE_PAD, "b")) || command == UI_CONFIRM ||
                        command == UI_CLICK || event->control.device == DEVICE_TOUCH ||
                        control_is(event->control, DEVICE_PAD, "start");
    if (starts) {
        game_input_forget_past(&app->game_input);
        game_input_press(&app->game_input, &app->settings.bindings, page, event);
        screens_pop(app);
    }
    return starts;
}

static void run_count_down(Screen *screen, App *app) {
    screen->seconds_left -= app->elapsed;
    if (screen->seconds_left <= 0) {
        game_input_forget_past(&app->game_input);
        screens_pop(app);
    }
}

static void ready_frame(Screen *screen, App *app, Ui *ui) {
    sitting_idle(screen->sitting, app->elapsed);
    sitting_draw(screen->sitting);
    app_offer_touch_controls(app, screen->sitting->showing, false);
    /* The level's maker knows the controls, and wants to see what has changed. */
    if (screen->sitting->watch.has_reloaded) {
        draw_prompt(app->canvas, PROMPT_PLACE, NULL, carry_on_text(app), 0);
    } else {
        draw_card(screen, ease_out_back(fraction(ui_page_seconds(ui), 0, 0.3f)));
    }
    app_animate(app);
    /* Confirm starts the game, so this button must not look focused; it is for the mouse. */
    ui_name_next(ui, tr("Back"));
    const bool clicked = ui_spot(ui, CORNER_BUTTON).chosen;
    draw_corner_button(app, &media_art_icon_close);
    if (clicked || ui_back_pressed(ui)) {
        screens_return_to(app, SCREEN_STARTS_RUNS);
    } else if (screen->seconds_left > 0) {
        run_count_down(screen, app);
    }
}

static void stop_counting(Screen *screen, App *app) {
    (void)app;
    screen->seconds_left = 0;
}

void open_ready(Sitting *sitting) {
    static const ScreenKind kind = {"ready",     sizeof(Screen), ready_frame,
                                    ready_event, stop_counting,  .role = SCREEN_OVER_PLAY};
    screens_push(sitting->app, &kind, sitting->game)->sitting = sitting;
}

void ready_count_down(App *app) {
    if (screens_top(app)->kind->frame == ready_frame) {
        screens_top(app)->screen->seconds_left = count_down_seconds;
    }
}
