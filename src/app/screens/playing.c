#include "app/assets.h"
#include "app/controls/editor_input.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "media/assets.h"
#include "media/audio/sound.h"
#include "media/drawing/shapes.h"

static const Rect editor_button = {1110, 660, 150, 48};
static const float count_in_beat = 0.45f;
static const float restart_hold_seconds = 0.7f;
enum { COUNT_IN_BEATS = 3 };

struct Screen {
    Play *play;
    bool was_paused;
    float count_in; /* seconds left */
    float restart_held;
    float restart_reminder; /* seconds for which "hold to restart" stays up after a tap */
    bool rewind_tapped;
    /* The game stopped with a control held, perhaps in mid-pull. Going on would let go of it, so it waits. */
    bool waits_for_press;
};

static void pause_play(Screen *screen, App *app) {
    (void)app;
    if (!run_is_over(screen->play->showing->run)) {
        screen->was_paused = true;
        open_pause(screen->play);
    }
}

bool ends_trial(const Play *play, const WindowEvent *event) {
    const bool clicks =
        control_is(event->control, DEVICE_MOUSE, "left") && rect_contains(editor_button, event->pointer);
    return play->options.trial && event->kind == WINDOW_PRESS && !event->repeat &&
           (clicks || always_pauses(event->control) || editor_input_is_test(play->game->view->editor, event->control));
}

static bool playing_event(Screen *screen, App *app, const WindowEvent *event) {
    Play *play = screen->play;
    if (event->kind != WINDOW_PRESS || app_is_press_of(app, event, ARCADE_FULL_SCREEN)) {
        return false;
    }
    if (ends_trial(play, event)) {
        screens_return_to(app, SCREEN_STARTS_RUNS);
        return true;
    }
    const bool clicks_pause =
        control_is(event->control, DEVICE_MOUSE, "left") && rect_contains(CORNER_BUTTON, event->pointer);
    if (clicks_pause || (always_pauses(event->control) && !event->repeat) ||
        app_is_press_of(app, event, ARCADE_PAUSE)) {
        pause_play(screen, app);
    } else if (app_is_press_of(app, event, ARCADE_RESTART) && !play_guards_restart(play)) {
        play_restart(play);
        *screen = (Screen){.play = play};
    } else if (!event->repeat || bindings_lookup(&app->settings.bindings, game_index(play->game), event->control)) {
        screen->rewind_tapped = screen->rewind_tapped || app_is_press_of(app, event, ARCADE_REWIND);
        screen->waits_for_press = false;
        game_input_press(&app->game_input, &app->settings.bindings, game_index(play->game), event);
    }
    return true;
}

static void draw_rewind_effect(const Play *play, Canvas *canvas) {
    const float strength = fraction(play->rewind_seconds, 0, 0.15f);
    draw_rect(canvas, WHOLE_SCREEN, color_fade(COLOR_BLUE_SHADE, 0.24f * strength));
    for (int i = 0; i < 5 && play->app->settings.flashes; i++) {
        const float y = wrap((float)i * 167 - play->rewind_seconds * (210 + 40 * (float)i), 740) - 10;
        draw_rect(canvas, rect(0, y, 1280, 3 + 4 * (float)(i % 3)), color_fade(COLOR_WHITE, 0.16f * strength));
    }
    draw_pill(canvas, rect_around(vec(640, 130), 210, 56));
    draw_sprite(canvas, &media_art_icon_rewind, vec(572, 130), (SpriteStyle){.tint = COLOR_BLUE_LIGHT});
    draw_text(canvas, vec(602, 130), phrase_of_seconds((double)play->showing->run->tick / TICKS_PER_SECOND).text,
              (TextStyle){.size = 28, .max_width = 130});
}

static void run_count_in(Screen *screen, App *app) {
    const float beats = screen->count_in / count_in_beat;
    const int number = ceil_to_int(beats);
    screen->count_in -= app->elapsed;
    if (ceil_to_int(screen->count_in / count_in_beat) != number) {
        sound_play(&app_sound_count, (SoundStyle){.semitones = number == 1 ? 12 : 0});
    }
    const float age = (float)number - beats;
    draw_text(app->canvas, vec(640, 250), phrase("%d", number).text,
              (TextStyle){120, COLOR_YELLOW, COLOR_INK, ALIGN_CENTRE,
                          .swell = 0.5f * (1 - ease_out(fraction(age, 0, 0.4f))), .fade = fraction(age, 0.8f, 1.1f)});
    if (screen->count_in <= 0) {
        game_input_forget_past(&app->game_input);
    }
}

static void follow_restart_key(Screen *screen, App *app, bool held) {
    screen->restart_held = held ? screen->restart_held + app->elapsed : 0;
    screen->restart_reminder = held ? 1.2f : screen->restart_reminder - app->elapsed;
    if (screen->restart_reminder <= 0 || !play_guards_restart(screen->play)) {
        return;
    }
    draw_prompt(app->canvas, vec(640, 330), arcade_key(app, ARCADE_RESTART), tr("Hold to restart"),
                1 - fraction(screen->restart_reminder, 0, 0.3f));
    if (held) {
        draw_gauge(app->canvas, rect_around(vec(640, 370), 200, 14), screen->restart_held / restart_hold_seconds,
                   COLOR_RED);
    }
    if (screen->restart_held >= restart_hold_seconds) {
        play_restart(screen->play);
        *screen = (Screen){.play = screen->play};
    }
}

static bool stopped_in_mid_gesture(const Play *play) {
    const Run *run = play->showing->run;
    return run->input.held != 0 && !run_at_rest(run) && !play->options.bot;
}

static void playing_frame(Screen *screen, App *app, Ui *ui) {
    (void)ui;
    Play *play = screen->play;
    const ActionSet held = game_input_held(&app->game_input, &app->settings.bindings, ARCADE_PAGE);
    const bool rewinding = (held & ACTION(ARCADE_REWIND)) || screen->rewind_tapped;
    screen->rewind_tapped = false;
    /* Lifting the finger from a menu's button is not a wish to go there. */
    if (app->device == DEVICE_TOUCH && !touch_layout(play->game->rules).pointing) {
        app->game_input.pointer_moved = false;
    }
    if (rewinding) {
        screen->count_in = 0;
        play_rewind(play, app->elapsed);
        game_input_forget_past(&app->game_input);
        screen->waits_for_press = stopped_in_mid_gesture(play);
    } else if (screen->count_in <= 0 && !screen->waits_for_press) {
        play_advance(play, app->elapsed);
    }
    play_draw(play);
    app_offer_touch_controls(app, play->options.bot ? NULL : play->game->rules, true);

    draw_corner_button(app, &media_art_icon_pause);
    if (rewinding) {
        draw_rewind_effect(play, app->canvas);
    } else if (screen->count_in > 0) {
        run_count_in(screen, app);
    } else if (screen->waits_for_press) {
        draw_prompt(app->canvas, vec(640, 130), NULL, tr("Press to carry on"), 0);
    }
    if (play->options.trial) {
        const LevelEditor *editor = play->game->view->editor;
        const Phrase key = app->device == DEVICE_PAD ? control_label(control_named(DEVICE_PAD, editor->test_button))
                                                     : phrase("%s", editor->test_key);
        draw_prompt(app->canvas, rect_centre(editor_button), key.text, tr("Editor"), 0);
    }
    follow_restart_key(screen, app, held & ACTION(ARCADE_RESTART));

    app->animating = app->playing = true;
    app->cursor_hidden = !play->game->view->manners.shows_cursor &&
                         !rect_contains(rect_grow(CORNER_BUTTON, 132), app->menu_input.pointer);
    if (run_is_over(play->showing->run) && !rewinding) {
        open_result(play);
    }
}

static void playing_show(Screen *screen, App *app) {
    const Play *play = screen->play;
    const bool resumes = screen->was_paused && play->showing->run->tick > 0;
    if (screen->was_paused) {
        game_input_forget_past(&app->game_input);
        screen->count_in = resumes && play->game->view->manners.counts_in ? COUNT_IN_BEATS * count_in_beat : 0;
        screen->waits_for_press = resumes && stopped_in_mid_gesture(play);
    }
    screen->was_paused = false;
}

static void playing_close(Screen *screen, App *app) {
    (void)app;
    play_free(screen->play);
}

static Screen *open_playing(App *app, const Game *game, PlayOptions options) {
    static const ScreenKind kind = {"playing",  sizeof(Screen), playing_frame, playing_event,
                                    pause_play, playing_show,   playing_close, .role = SCREEN_PLAYS};
    return_to_game(app, game);
    Screen *screen = screens_push(app, &kind, game);
    screen->play = play_new(app, game, options);
    game_input_forget_past(&app->game_input);
    return screen;
}

void open_new_run(App *app, const Game *game, Level *level, PlayOptions options) {
    Play *play = open_playing(app, game, options)->play;
    play_start(play, level);
    if (!options.bot && !options.trial) {
        open_ready(play);
    }
}

void open_loaded_run(App *app, const Game *game, Run *run) {
    Screen *screen = open_playing(app, game, (PlayOptions){0});
    play_adopt(screen->play, run);
    pause_play(screen, app);
}
