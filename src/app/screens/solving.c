/* The search for a win, a slice each frame, over a picture of the attempt in hand. */
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "core/attempt.h"
#include "media/assets.h"
#include "platform/clock.h"

static const float seconds_per_search = 20;
static const double work_seconds_per_frame = 0.02;
static const Rect card = {300, 40, 680, 206};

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

static void draw_progress(const Screen *screen, Canvas *canvas) {
    const Run *run = screen->showing->run;
    const bool won = screen->status == ATTEMPT_WON;
    const char *headline = won                    ? tr("Found a solution")
                           : is_searching(screen) ? tr("Looking for a solution")
                                                  : tr("Not found in the time given");
    Phrase detail = phrase("%s", tr("That does not mean there is none."));
    if (won) {
        detail = phrase(tr("It takes %s and scores %s."), phrase_of_seconds((double)run->tick / TICKS_PER_SECOND).text,
                        phrase_of_count(run_summary(run).score).text);
    } else if (is_searching(screen)) {
        detail = phrase(tr("Attempt %d"), screen->attempt + 1);
    }
    draw_panel(canvas, card, COLOR_NIGHT);
    draw_text(canvas, vec(640, card.y + 38), headline,
              (TextStyle){32, won ? COLOR_YELLOW : COLOR_CREAM, .align = ALIGN_CENTRE});
    draw_text(canvas, vec(640, card.y + 76), detail.text, (TextStyle){20, COLOR_MIST, .align = ALIGN_CENTRE});
    draw_gauge(canvas, rect(card.x + 30, card.y + 102, card.w - 60, 16),
               won ? 1 : min_float(screen->seconds / seconds_per_search, 1), won ? COLOR_YELLOW : COLOR_TEAL);
}

static void solving_frame(Screen *screen, App *app, Ui *ui) {
    app->animating = is_searching(screen);
    if (is_searching(screen)) {
        search(screen, app);
    }
    showing_draw(screen->showing, app->canvas, 1);
    canvas_next_pass(app->canvas);
    draw_progress(screen, app->canvas);

    const bool won = screen->status == ATTEMPT_WON;
    const Rect button = rect(card.x + 30, card.y + 136, 303, 50);
    if (ui_button(ui, rect_move(button, 317, 0), won || is_searching(screen) ? tr("Watch") : tr("Keep looking"),
                  (ButtonStyle){COLOR_YELLOW, &media_art_icon_play, is_searching(screen)})) {
        screen->seconds = 0;
        if (won) {
            open_viewer(app, screen->showing->game, replay_of_run(screen->showing->run));
        }
    }
    if (ui_button(ui, button, is_searching(screen) ? tr("Cancel") : tr("Back"),
                  (ButtonStyle){.icon = &media_art_icon_back}) ||
        ui_back_pressed(ui)) {
        screens_pop(app);
    }
}

static void solving_close(Screen *screen, App *app) {
    (void)app;
    showing_free(screen->showing);
}

void open_solving(App *app, const Game *game, Level *level) {
    static const ScreenKind kind = {"solving", sizeof(Screen), solving_frame, .close = solving_close};
    screens_push(app, &kind, game)->showing = app_showing(app, game, attempt_start(level, 0));
}
