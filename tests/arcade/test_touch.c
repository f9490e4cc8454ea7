/* Fingers: every game's controls come from its Action table, and the menus take a finger for the mouse. */
#include "app/screens/parts.h"
#include "arcade/arcade_driver.h"

#include <SDL.h>

static void finger(Uint32 type, int id, Vec2 at) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {type, .fingerId = id, .x = at.x / SCREEN_WIDTH, .y = at.y / SCREEN_HEIGHT}});
    frames(3);
}

static void tap_at(Vec2 at) {
    take_time();
    finger(SDL_FINGERDOWN, 1, at);
    finger(SDL_FINGERUP, 1, at);
}

static const Game *game_named(const char *id) {
    Error error;
    const Game *game = game_find(id, &error);
    if (!game) {
        skip();
    }
    return game;
}

static Phrase held_now(void) {
    const Run *run = current_run();
    Phrase names = {""};
    for (int i = 0; i < all_action_count(run->rules); i++) {
        if (run->input.held & ACTION(i)) {
            names = phrase("%s%s%s", names.text, *names.text ? " " : "", action_name(run->rules, i).text);
        }
    }
    return names;
}

static void each_game_gets_the_controls_that_it_needs(void **state) {
    (void)state;
    static const char *const expected[][2] = {
        {"parkour", " jump=A down=B"},
        {"stickman", " left=← right=→ jump=A down=↓"},
        {"squash", " up=↑ left=← down=↓ right=→ fire=A lob=B drop=C"},
        {"skyraid", " up=↑ left=← down=↓ right=→ fire=A focus=B item=C"},
        {"slingshot", " fire=Tap hurry=A zoom-in=B zoom-out=C"},
    };
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Rules *rules = game_named(expected[i][0])->rules;
        Phrase found = {""};
        for (int action = 0; action < rules->action_count; action++) {
            const char *label = touch_label(rules->actions[action].touch);
            found = *label ? phrase("%s %s=%s", found.text, rules->actions[action].name, label) : found;
        }
        assert_string_equal(found.text, expected[i][1]);
    }
}

static void every_button_holds_its_action_and_no_other(void **state) {
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        const TouchLayout layout = touch_layout(games[i].rules);
        const Run *run = begin_run(&games[i], 0);
        for (int button = 0; button < layout.button_count; button++) {
            const Vec2 at = touch_button_spot(&layout, button, WHOLE_SCREEN).centre;
            finger(SDL_FINGERDOWN, 1, at);
            assert_int_equal(run->input.held, ACTION(layout.buttons[button]));
            finger(SDL_FINGERUP, 1, at);
            assert_int_equal(run->input.held, 0);
        }
    }
}

static void one_thumb_steers_while_the_other_fires(void **state) {
    (void)state;
    begin_run(game_named("skyraid"), 0);
    finger(SDL_FINGERDOWN, 1, vec(400, 300));
    assert_string_equal(held_now().text, "");
    finger(SDL_FINGERMOTION, 1, vec(600, 100));
    finger(SDL_FINGERDOWN, 2, vec(800, 400));
    assert_string_equal(held_now().text, "up right fire");
    /* The stick has trailed after the thumb, so a short way back is enough to turn round. */
    finger(SDL_FINGERMOTION, 1, vec(500, 145));
    assert_string_equal(held_now().text, "left fire");
    finger(SDL_FINGERUP, 1, vec(500, 145));
    assert_string_equal(held_now().text, "fire");
}

static void no_finger_sticks_when_the_focus_is_lost(void **state) {
    (void)state;
    begin_run(game_named("stickman"), 0);
    finger(SDL_FINGERDOWN, 1, vec_add(touch_stick_spot(WHOLE_SCREEN).centre, vec(80, 0)));
    assert_string_equal(held_now().text, "right");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    frames(2);
    tap(DEVICE_KEYBOARD, "Escape");
    frames(120);
    assert_on("playing");
    assert_string_equal(held_now().text, "");
}

static void a_finger_rewinds_and_pauses(void **state) {
    (void)state;
    const Run *run = begin_run(&games[0], 0);
    frames(40);
    const int tick = run->tick;
    finger(SDL_FINGERDOWN, 1, touch_rewind_spot(WHOLE_SCREEN).centre);
    frames(10);
    assert_in_range(run->tick, tick - 20, tick - 10);
    finger(SDL_FINGERUP, 1, vec(0, 0));
    tap_at(vec(CORNER_BUTTON.x - 28, CORNER_BUTTON.y + CORNER_BUTTON.h + 28));
    assert_on("pause");
}

static void in_menus_a_finger_is_the_mouse_and_a_near_miss_counts(void **state) {
    (void)state;
    const Rect settings = area_labelled("Settings");
    tap_at(vec(rect_centre(settings).x, settings.y - 35));
    assert_on("launcher");
    tap_at(vec(rect_centre(settings).x, settings.y - 15));
    assert_on("settings");
    const Rect music = area_labelled("Music");
    finger(SDL_FINGERDOWN, 1, vec(music.x + music.w * 0.75f, rect_centre(music).y));
    finger(SDL_FINGERMOTION, 1, vec(music.x + music.w * 0.45f, rect_centre(music).y));
    assert_int_equal(app->settings.music_volume, 0);
    assert_int_equal(app->device, DEVICE_TOUCH);
}

#define ARCADE_TEST(test) IN_ARCADE(test)

int main(void) {
    const struct CMUnitTest tests[] = {
        ARCADE_TEST(each_game_gets_the_controls_that_it_needs),
        ARCADE_TEST(every_button_holds_its_action_and_no_other),
        ARCADE_TEST(one_thumb_steers_while_the_other_fires),
        ARCADE_TEST(no_finger_sticks_when_the_focus_is_lost),
        ARCADE_TEST(a_finger_rewinds_and_pauses),
        ARCADE_TEST(in_menus_a_finger_is_the_mouse_and_a_near_miss_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
