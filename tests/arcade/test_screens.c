/* Every screen, by gamepad alone, keyboard alone and mouse alone. */
#include "arcade/arcade_driver.h"
#include "arcade/players.h"
#include "media/ui_state.h"

#include <SDL.h>

static const Vec2 back_button = {170, 648};

static void go_back(Device device, const char *expected) {
    if (device == DEVICE_MOUSE) {
        choose_at(device, back_button);
    } else {
        tap(device, device == DEVICE_PAD ? "b" : "Escape");
    }
    assert_on(expected);
}

static void visit(Device device, Vec2 place, const char *screen) {
    choose_at(device, place);
    assert_on(screen);
    assert_all_widgets_reachable();
}

static void pause_with(Device device) {
    move_pointer(device == DEVICE_MOUSE ? vec(1248, 32) : vec(0, 0));
    tap(device, device == DEVICE_PAD ? "start" : device == DEVICE_MOUSE ? "left" : "Escape");
    assert_on("pause");
}

static void walk_settings(Device device) {
    visit(device, vec(100, 684), "settings");
    choose_at(device, vec(900, 305));
    assert_false(app->settings.shake);
    visit(device, vec(300, 520), "name");
    choose_at(device, vec(260, 290));
    choose_at(device, vec(1080, 648));
    assert_string_equal(app->settings.name, "B");
    visit(device, vec(300, 450), "controls");
    visit(device, vec(device == DEVICE_PAD ? 1110 : device == DEVICE_MOUSE ? 780 : 610, 304), "rebinding");
    const char *spare = device == DEVICE_PAD ? "paddle1" : device == DEVICE_MOUSE ? "forward" : "F5";
    tap(device, spare);
    assert_on("controls");
    assert_int_equal(bindings_lookup(&app->settings.bindings, ARCADE_PAGE, control_named(device, spare), 0),
                     ACTION(ARCADE_RESTART));
    go_back(device, "settings");
    go_back(device, "launcher");
}

static void walk_a_run(Device device) {
    choose_widget(device, game_index(game_named("parkour")));
    assert_on("menu");
    frames(40);
    choose_widget(device, screens_top(app)->ui->focus);
    assert_on("ready");
    tap(device, device == DEVICE_PAD ? "a" : device == DEVICE_MOUSE ? "left" : "Space");
    assert_on("playing");
    frames(20);
    pause_with(device);
    choose_widget(device, 2);
    assert_on("slots");
    choose_at(device, vec(220, 480));
    assert_true(saves_has(app->store, current_run()->rules, SAVE_FIRST_SLOT));
    go_back(device, "pause");
    choose_widget(device, 0);
    for (int i = 0; i < 200 && !(text_equal(top_screen(), "result") && widget_count() > 0); i++) {
        frames(30);
    }
    frames(40);
    assert_all_widgets_reachable();
    choose_widget(device, widget_count() - 2);
    assert_on("menu");
}

static void walk_the_records(Device device) {
    visit(device, vec(620, 676), "ranking");
    visit(device, vec(600, 216), "viewer");
    visit(device, vec(940, 672), "pause");
    choose_widget(device, widget_count() - 2);
    assert_on("menu");
    visit(device, vec(820, 676), "achievements");
    go_back(device, "menu");
    visit(device, vec(1000, 676), "help");
    go_back(device, "menu");
    visit(device, vec(450, 676), "slots");
    visit(device, vec(220, 540), "pause");
    assert_true(current_run()->assists.reloaded);
    choose_widget(device, widget_count() - 1);
    assert_on("launcher");
}

static void walk(Device device) {
    walk_settings(device);
    walk_a_run(device);
    walk_the_records(device);
    choose_at(device, vec(1180, 684));
    assert_int_equal(frames(1), NEXT_FRAME_NEVER);
}

static void a_gamepad_walks_every_screen(void **state) {
    (void)state;
    plug_pad();
    walk(DEVICE_PAD);
}

static void a_keyboard_walks_every_screen(void **state) {
    (void)state;
    walk(DEVICE_KEYBOARD);
}

static void a_mouse_walks_every_screen(void **state) {
    (void)state;
    walk(DEVICE_MOUSE);
}

static void open_menu_page(const Game *game, int first_choice) {
    screens_pop_to(app, DEPTH_OF_LAUNCHER);
    screens_settle(app);
    open_game_menu(app, game);
    frames(3);
    if (first_choice >= 0) {
        choose_widget(DEVICE_PAD, first_choice);
    }
}

static void a_gamepad_reaches_all_of_each_games_own_pages_and_gets_out_again(void **state) {
    (void)state;
    plug_pad();
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        open_menu_page(game, -1);
        assert_all_widgets_reachable();
        for (int choice = widget_count() - 1; choice >= 0; choice--) {
            open_menu_page(game, choice);
            assert_all_widgets_reachable();
            for (int presses = 0; !text_equal(top_screen(), "launcher"); presses++) {
                assert_true(presses < 6);
                tap(DEVICE_PAD, "b");
            }
        }
    }
}

static void a_gamepad_can_be_plugged_in_out_and_in_again(void **state) {
    (void)state;
    const Game *game = game_named("stickman");
    for (int round = 0; round < 3; round++) {
        plug_pad();
        const Run *run = begin_run(game, 0);
        set_control(DEVICE_PAD, "leftx+", true);
        frames(2);
        assert_int_not_equal(run->input.held, 0);
        unplug_pad();
        assert_on("pause");
        tap(DEVICE_KEYBOARD, "Escape");
        frames(100);
        assert_int_equal(run->input.held, 0);
    }
}

static void every_gamepad_control_of_every_game_is_in_the_next_frame(void **state) {
    (void)state;
    plug_pad();
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        for (int i = 0; i < 2 * game->rules->action_count; i++) {
            const Action *action = &game->rules->actions[i / 2];
            if (!action->pad[i % 2] || action->second_player) {
                continue;
            }
            const Run *run = begin_run(game, 0);
            set_control(DEVICE_PAD, action->pad[i % 2], true);
            frames(1);
            assert_int_equal(run->input.held, ACTION(i / 2));
            set_control(DEVICE_PAD, action->pad[i % 2], false);
            frames(1);
        }
    }
}

static void a_drifting_stick_does_nothing(void **state) {
    (void)state;
    plug_pad();
    move_stick(SDL_CONTROLLER_AXIS_LEFTX, 9000);
    frames(60);
    assert_int_equal(screens_top(app)->ui->focus, 0);
    const Game *game = game_named("stickman");
    const Run *run = begin_run(game, 0);
    set_control(DEVICE_KEYBOARD, "Left", true);
    frames(2);
    move_stick(SDL_CONTROLLER_AXIS_LEFTX, 12000);
    frames(2);
    assert_int_equal(run->input.held, bindings_lookup(&app->settings.bindings, game_index(game),
                                                      control_named(DEVICE_KEYBOARD, "Left"), 0));
    assert_int_equal(app->device, DEVICE_KEYBOARD);
}

static void an_input_method_is_on_only_for_a_name_which_may_be_chinese(void **state) {
    (void)state;
    assert_false(window_is_typing());
    open_name_entry(app, NULL, 0);
    frames(2);
    assert_true(window_is_typing());
    type_text("王小明%s啊");
    tap(DEVICE_KEYBOARD, "Backspace");
    tap(DEVICE_KEYBOARD, "Space");
    tap(DEVICE_KEYBOARD, "Return");
    assert_false(window_is_typing());
    restart_arcade();
    assert_string_equal(app->settings.name, "王小明%s");
}

static void a_conflict_offers_a_swap_and_an_unusable_key_is_refused(void **state) {
    (void)state;
    open_controls(app, NULL);
    visit(DEVICE_KEYBOARD, vec(440, 250), "rebinding");
    tap(DEVICE_KEYBOARD, "Return");
    assert_on("rebinding");
    tap(DEVICE_KEYBOARD, "R");
    assert_on("rebinding");
    assert_string_equal(app->key_labels[ARCADE_PAGE].list[ARCADE_PAUSE], "P");
    tap(DEVICE_KEYBOARD, "Return");
    assert_on("controls");
    restart_arcade();
    assert_string_equal(app->key_labels[ARCADE_PAGE].list[ARCADE_PAUSE], "R");
    assert_string_equal(app->key_labels[ARCADE_PAGE].list[ARCADE_RESTART], "P");
    open_controls(app, NULL);
    choose_at(DEVICE_KEYBOARD, vec(640, 648));
    assert_string_equal(app->key_labels[ARCADE_PAGE].list[ARCADE_PAUSE], "P");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_gamepad_walks_every_screen, start_arcade, stop_arcade),
        cmocka_unit_test_setup_teardown(a_keyboard_walks_every_screen, start_arcade, stop_arcade),
        cmocka_unit_test_setup_teardown(a_mouse_walks_every_screen, start_arcade, stop_arcade),
        cmocka_unit_test_setup_teardown(a_gamepad_reaches_all_of_each_games_own_pages_and_gets_out_again, start_arcade,
                                        stop_arcade),
        cmocka_unit_test_setup_teardown(a_gamepad_can_be_plugged_in_out_and_in_again, start_arcade, stop_arcade),
        cmocka_unit_test_setup_teardown(every_gamepad_control_of_every_game_is_in_the_next_frame, start_arcade,
                                        stop_arcade),
        cmocka_unit_test_setup_teardown(a_drifting_stick_does_nothing, start_arcade, stop_arcade),
        cmocka_unit_test_setup_teardown(an_input_method_is_on_only_for_a_name_which_may_be_chinese, start_arcade,
                                        stop_arcade),
        cmocka_unit_test_setup_teardown(a_conflict_offers_a_swap_and_an_unusable_key_is_refused, start_arcade,
                                        stop_arcade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
