/* What a browser asks of the app, where no browser is needed to see it: Back, and the boss key in any window. */
#include "arcade/arcade_driver.h"
#include "arcade/screen_text.h"
#include "platform/window_state.h"

static void back_leads_to(const char *screen) {
    window_post(WINDOW_BACK, NULL);
    frames(4);
    assert_on(screen);
}

static void back_pauses_each_game_and_goes_on_to_the_launcher(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        begin_run(game, 0);
        play_with_bot_until(30);
        back_leads_to("pause");
        choose_labelled(DEVICE_KEYBOARD, "Help");
        back_leads_to("pause");
        app->device = DEVICE_TOUCH;
        back_leads_to("menu");
        back_leads_to("launcher");
        assert_int_equal(app->device, DEVICE_TOUCH);
    }
}

/* SDL's dummy display is like Wayland in that. */
static void a_window_that_cannot_be_transparent_does_not_offer_it_but_keeps_it(void **state) {
    (void)state;
    app->settings.boss_style = BOSS_VANISHES;
    choose_labelled(DEVICE_KEYBOARD, "Settings");
    choose_labelled(DEVICE_KEYBOARD, "Flashes");
    frames(60);
    assert_true(screen_shows("Minimised"));
    assert_int_equal(app->settings.boss_style, BOSS_VANISHES);
    for (int i = 0; i < 3; i++) {
        choose_labelled(DEVICE_KEYBOARD, "Boss key");
        assert_int_equal(app->settings.boss_style, i % 2 ? BOSS_MINIMISES : BOSS_SHOWS_DECOY);
    }
}

static void the_document_fits_a_window_of_any_shape(void **state) {
    (void)state;
    static const SDL_Point sizes[] = {{450, 900}, {700, 700}, {1200, 400}};
    tap(DEVICE_KEYBOARD, "F9");
    for (const SDL_Point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        resize_window(size->x, size->y);
        frames(2);
        const ScreenText *shown = screen_text();
        int lowest = 0;
        for (const ShownText *line = shown->list; line < shown->list + shown->count; line++) {
            assert_true(line->ink.left >= 0 && line->ink.right <= size->x && line->ink.bottom <= size->y);
            lowest = max_int(lowest, line->ink.bottom);
        }
        assert_true(lowest > size->y - 12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(back_pauses_each_game_and_goes_on_to_the_launcher),
        IN_ARCADE(a_window_that_cannot_be_transparent_does_not_offer_it_but_keeps_it),
        IN_ARCADE(the_document_fits_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
