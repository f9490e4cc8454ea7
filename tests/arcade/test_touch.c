/* Fingers: every game's controls come from its Action table, and the menus take a finger for the mouse. */
#include "app/screens/parts.h"
#include "arcade/arcade_driver.h"
#include "arcade/fingers.h"
#include "arcade/players.h"

#include <SDL.h>

static const Vec2 phone = {422, 195}, tablet = {256, 192};

static void use_screen(Vec2 size) {
    resize_window((int)size.x, (int)size.y);
    frames(2);
}

static Run *begin_level(const char *game, int level) {
    Run *run = begin_run(game_named(game), level);
    frames(1);
    return run;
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

static void assert_holding(int frames_later, const char *actions) {
    frames(frames_later);
    assert_string_equal(held_now().text, actions);
}

static void no_mode_shows_a_button_that_it_lacks(void **state) {
    (void)state;
    static const struct {
        const char *game;
        int level;
        const char *buttons;
    } modes[] = {
        {"parkour", 0, ""}, {"stickman", 0, " jump"}, {"squash", 0, " lob drop boast"},
        {"squash", 1, ""},  {"skyraid", 0, " focus"}, {"slingshot", 0, " hurry zoom-in zoom-out"},
    };
    for (int i = 0; i < COUNT_OF(modes); i++) {
        begin_level(modes[i].game, modes[i].level);
        Phrase found = {""};
        for (int button = 0; button < MAX_TOUCH_BUTTONS; button++) {
            const Action *action = app->touch.layout.buttons[button];
            found = action ? phrase("%s %s", found.text, action->name) : found;
            if (action) {
                finger_down(1, touch_button_spot(button, app->touch.room).centre);
                assert_holding(1, action->name);
                finger_up(1);
                assert_holding(10, "");
            }
        }
        assert_string_equal(found.text, modes[i].buttons);
    }
}

static void controls_lie_in_the_margins_of_a_phone_and_a_tablet(void **state) {
    (void)state;
    const Vec2 screens[] = {phone, {400, 180}, tablet};
    begin_level("stickman", 0);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        use_screen(screens[i]);
        const Rect room = app->touch.room;
        const TouchSpot spots[] = {touch_stick_spot(room), touch_rewind_spot(room), touch_button_spot(0, room),
                                   touch_button_spot(1, room), touch_button_spot(2, room)};
        for (const TouchSpot *spot = spots; spot < spots + COUNT_OF(spots); spot++) {
            assert_false(rect_contains(rect_grow(WHOLE_SCREEN, spot->radius), spot->centre));
            assert_true(rect_contains(rect_grow(room, -spot->radius), spot->centre));
        }
    }
}

static void the_launchers_sky_and_grass_run_on_into_the_margins(void **state) {
    (void)state;
    const Vec2 screens[] = {phone, tablet};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        use_screen(screens[i]);
        frames(30);
        Pixel *pixels = painter_read(window_painter(app->window));
        const Pixel first = pixels[0], last = pixels[(int)(screens[i].x * screens[i].y) - 1];
        free(pixels);
        assert_in_range(first & 255, 150, 255);
        assert_in_range(last >> 8 & 255, 100, 255);
        assert_in_range(last & 255, 0, 90);
    }
}

static void a_touch_jumps_while_it_is_held_and_a_swipe_slides_without_a_jump(void **state) {
    (void)state;
    begin_level("parkour", 0);
    finger_down(1, vec(300, 300));
    assert_holding(1, "");
    finger_move(1, vec(305, 330));
    assert_holding(1, "down");
    assert_holding(10, "down");
    finger_up(1);
    finger_down(2, vec(900, 200));
    assert_holding(4, "jump");
    finger_move(2, vec(900, 230));
    assert_holding(10, "jump");
    finger_move(2, vec(900, 300));
    assert_holding(1, "down");
    finger_up(2);
    finger_down(3, vec(640, 600));
    finger_up(3);
    assert_holding(1, "jump");
    assert_holding(1, "");
    /* With no slide, there is nothing to wait for. */
    begin_level("parkour", 1);
    finger_down(1, vec(300, 300));
    finger_move(1, vec(300, 400));
    assert_holding(1, "jump");
}

static void assert_dragged_to(Vec2 at) { assert_true(vec_distance(app->touch.offer.dragged, at) < 2); }

static void a_drag_moves_the_ship_as_far_as_the_finger_and_no_faster_than_keys(void **state) {
    (void)state;
    begin_level("skyraid", 0);
    const Vec2 start = app->touch.offer.dragged;
    set_control(DEVICE_KEYBOARD, "Left", true);
    frames(10);
    set_control(DEVICE_KEYBOARD, "Left", false);
    const Vec2 by_keys = app->touch.offer.dragged;
    finger_down(1, vec(200, 300));
    assert_holding(10, "follow autofire");
    assert_dragged_to(by_keys);
    finger_move(1, vec(500, 300));
    frames(10);
    assert_dragged_to(start);
    frames(60);
    assert_dragged_to(vec_add(by_keys, vec(300, 0)));
    finger_up(1);
    assert_holding(1, "");
}

static void the_mouse_steers_the_ship_until_a_key_takes_over(void **state) {
    (void)state;
    move_pointer(vec(400, 400));
    begin_level("skyraid", 0);
    move_pointer(vec(408, 400));
    assert_holding(5, "");
    move_pointer(vec(500, 500));
    frames(60);
    assert_dragged_to(vec(500, 500));
    tap(DEVICE_KEYBOARD, "Right");
    assert_holding(5, "");
    /* A new run knows of no pointer yet, and must not fly to (0, 0). */
    move_pointer(vec(700, 500));
    tap(DEVICE_KEYBOARD, "R");
    assert_holding(5, "");
}

static void a_tap_drives_and_a_drag_does_not(void **state) {
    (void)state;
    begin_level("squash", 0);
    finger_down(1, vec(200, 300));
    finger_move(1, vec(260, 300));
    assert_holding(1, "");
    finger_down(2, vec(900, 300));
    assert_holding(1, "fire");
    finger_up(2);
    frames(10);
    finger_up(1);
    assert_holding(1, "");
    finger_down(1, vec(200, 300));
    frames(4);
    finger_up(1);
    assert_holding(1, "fire");
}

static void one_thumb_steers_while_the_other_jumps(void **state) {
    (void)state;
    begin_level("stickman", 0);
    finger_down(1, vec(400, 300));
    assert_holding(1, "");
    finger_move(1, vec(600, 300));
    finger_down(2, vec(800, 400));
    assert_holding(1, "right jump");
    /* The stick has trailed after the thumb, so a short way back is enough to turn round. */
    finger_move(1, vec(520, 300));
    assert_holding(1, "left jump");
    finger_up(1);
    assert_holding(1, "jump");
}

static void a_touch_on_either_half_starts_every_game(void **state) {
    (void)state;
    for (int i = 0; i < 2 * GAME_COUNT; i++) {
        open_built_in_level(app, &games[i / 2], 0);
        frames(1);
        assert_on("ready");
        finger_tap(vec(i % 2 ? 900 : 400, 400));
        assert_on("playing");
    }
}

static void no_finger_sticks_when_the_focus_is_lost(void **state) {
    (void)state;
    begin_level("stickman", 0);
    finger_down(1, vec_add(touch_stick_spot(WHOLE_SCREEN).centre, vec(40, 0)));
    assert_holding(1, "right");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    frames(2);
    tap(DEVICE_KEYBOARD, "Escape");
    assert_holding(120, "");
    assert_on("playing");
}

static void a_finger_rewinds_and_pauses(void **state) {
    (void)state;
    const Run *run = begin_run(&games[0], 0);
    frames(40);
    const int tick = run->tick;
    finger_down(1, touch_rewind_spot(WHOLE_SCREEN).centre);
    frames(13);
    assert_in_range(run->tick, tick - 20, tick - 10);
    finger_up(1);
    finger_tap(vec(CORNER_BUTTON.x - 28, CORNER_BUTTON.y + CORNER_BUTTON.h + 28));
    assert_on("pause");
}

static void in_menus_a_finger_is_the_mouse_and_a_near_miss_counts(void **state) {
    (void)state;
    const Rect settings = area_labelled("Settings");
    finger_tap(vec(rect_centre(settings).x, settings.y - 35));
    assert_on("launcher");
    finger_tap(vec(rect_centre(settings).x, settings.y - 15));
    assert_on("settings");
    frames(30);
    const Rect music = area_labelled("Music");
    finger_down(1, vec(music.x + music.w * 0.75f, rect_centre(music).y));
    frames(3);
    finger_move(1, vec(music.x + music.w * 0.45f, rect_centre(music).y));
    frames(3);
    assert_int_equal(app->settings.music_volume, 0);
    assert_int_equal(app->device, DEVICE_TOUCH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(no_mode_shows_a_button_that_it_lacks),
        IN_ARCADE(controls_lie_in_the_margins_of_a_phone_and_a_tablet),
        IN_ARCADE(the_launchers_sky_and_grass_run_on_into_the_margins),
        IN_ARCADE(a_touch_jumps_while_it_is_held_and_a_swipe_slides_without_a_jump),
        IN_ARCADE(a_drag_moves_the_ship_as_far_as_the_finger_and_no_faster_than_keys),
        IN_ARCADE(the_mouse_steers_the_ship_until_a_key_takes_over),
        IN_ARCADE(a_tap_drives_and_a_drag_does_not),
        IN_ARCADE(one_thumb_steers_while_the_other_jumps),
        IN_ARCADE(a_touch_on_either_half_starts_every_game),
        IN_ARCADE(no_finger_sticks_when_the_focus_is_lost),
        IN_ARCADE(a_finger_rewinds_and_pauses),
        IN_ARCADE(in_menus_a_finger_is_the_mouse_and_a_near_miss_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
