/* The bot plays the level from its start, while the player's own run waits underneath as it is. */
#include "app/screens/screens.h"
#include "media/assets.h"

static const float seconds_after_end = 1.5f;
static const Vec2 button_size = {260, 48};
static const float margin = 16;

struct Screen {
    Showing *showing;
    Pacer pacer;
    float seconds_since_end;
};

static void show_me_frame(Screen *screen, App *app, Ui *ui) {
    Showing *showing = screen->showing;
    showing_configure(showing, (EffectsOptions){true, app->settings.shake, app->settings.flashes});
    for (int ticks = pacer_advance(&screen->pacer, app->elapsed, app->settings.speed / 100.0 * showing_pace(showing));
         ticks > 0 && showing_step_bot(showing); ticks--) {
    }
    showing_present(showing, app->canvas, pacer_alpha(&screen->pacer));
    screen->seconds_since_end += run_is_over(showing->run) ? app->elapsed : 0;
    const Rect button = anchored(rect_grow(WHOLE_SCREEN, -margin), AT_BOTTOM_RIGHT, button_size.x, button_size.y);
    if (ui_button(ui, button, tr("Back to my run"), (ButtonStyle){.icon = &media_art_icon_back}) ||
        ui_back_pressed(ui) || screen->seconds_since_end > seconds_after_end) {
        screens_pop(app);
    }
    app->animating = true;
}

static void show_me_interrupt(Screen *screen, App *app) {
    (void)screen;
    screens_pop(app);
}

static void show_me_close(Screen *screen) { showing_free(screen->showing); }

void open_show_me(const Sitting *sitting) {
    static const ScreenKind kind = {"show me", sizeof(Screen), show_me_frame, .interrupt = show_me_interrupt,
                                    .close = show_me_close};
    const Recording *recording = &sitting->play.run->recording;
    screens_push(sitting->app, &kind, sitting->game)->showing =
        app_showing(sitting->app, sitting->game, run_start_as_read(recording->level, recording->seed, NULL));
}
