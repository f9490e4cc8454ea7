/* The search for a win, a slice each frame, over a picture of the attempt in hand. */
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "core/attempt.h"
#include "platform/clock.h"

static const float seconds_per_search = 20;
static const double work_seconds_per_frame = 0.02;
static const float card_width = 680, card_height = 206, card_margin = 40, button_height = 50;

struct Screen {
    Showing *showing;
    int attempt;
    AttemptStatus status;
    float seconds; /* spent since the player last asked */
};

static bool is_searching(const Screen *screen) {
    return screen->status != ATTEMPT_WON && screen->seconds < seconds_per_search;
}

static void search(Screen *screen, App *app) {
    if (screen->status == ATTEMPT_FAILED) {
        Showing *failed = screen->showing;
        screen->showing =
            app_showing(app, failed->game, attempt_start(failed->run->recording.level, ++screen->attempt));
        showing_free(failed);
    }
    const double start = clock_seconds();
    do {
        screen->status = attempt_work(screen->showing->run);
    } while (screen->status == ATTEMPT_WORKING && clock_seconds() < start + work_seconds_per_frame);
    screen->seconds += app->elapsed;
    showing_jumped(screen->showing);
}

/* Returns the room for the buttons. */
static Rect draw_progress(const Screen *screen, Canvas *canvas) {
    const Run *run = screen->showing->run;
    const bool won = screen->status == ATTEMPT_WON;
    const char *headline = won                    ? tr("Found a solution")
                           : is_searching(screen) ? tr("Looking for a solution")
                                                  : tr("Not found in the time given");
    Phrase detail = phrase("%s", tr("That does not mean there is none."));
    if (won) {
        detail = phrase(tr("It takes %s and scores %s."), phrase_of_ticks(run->tick).text,
                        phrase_of_count(run_summary(run).score).text);
    } else if (is_searching(screen)) {
        detail = phrase(tr("Attempt %d"), screen->attempt + 1);
    }
    const Rect card = anchored(rect_grow(WHOLE_SCREEN, -card_margin), AT_TOP, card_width, card_height);
    Rect inside = rect_inset(card, 30, 20);
    draw_panel(canvas, card, COLOR_NIGHT);
    draw_label(canvas, cut_top(&inside, 36, 0), headline,
               (TextStyle){32, won ? COLOR_YELLOW : COLOR_CREAM, .align = ALIGN_CENTRE});
    draw_label(canvas, cut_top(&inside, 40, 6), detail.text, (TextStyle){20, COLOR_MIST, .align = ALIGN_CENTRE});
    draw_gauge(canvas, cut_top(&inside, 16, 0), won ? 1 : min_float(screen->seconds / seconds_per_search, 1),
               won ? COLOR_YELLOW : COLOR_TEAL);
    return cut_bottom(&inside, button_height, 0);
}

static void solving_frame(Screen *screen, App *app, Ui *ui) {
    app->animating = is_searching(screen);
    if (is_searching(screen)) {
        search(screen, app);
    }
    showing_draw(screen->showing, app->canvas, 1);
    canvas_next_pass(app->canvas);
    const Rect buttons = draw_progress(screen, app->canvas);

    const bool won = screen->status == ATTEMPT_WON;
    if (ui_button(ui, column_of(buttons, 1, 2, PAGE_BUTTON_GAP),
                  won || is_searching(screen) ? tr("Watch") : tr("Keep looking"),
                  (ButtonStyle){COLOR_YELLOW, &media_art_icon_play, is_searching(screen)})) {
        screen->seconds = 0;
        if (won) {
            open_viewer(app, screen->showing->game, replay_of_run(screen->showing->run));
        }
    }
    if (ui_button(ui, column_of(buttons, 0, 2, PAGE_BUTTON_GAP), is_searching(screen) ? tr("Cancel") : tr("Back"),
                  (ButtonStyle){.icon = &media_art_icon_back}) ||
        ui_back_pressed(ui)) {
        screens_pop(app);
    }
}

static void solving_close(Screen *screen) { showing_free(screen->showing); }

void open_solving(App *app, const Game *game, Level *level) {
    static const ScreenKind kind = {"solving", sizeof(Screen), solving_frame, .close = solving_close};
    screens_push(app, &kind, game)->showing = app_showing(app, game, attempt_start(level, 0));
}
