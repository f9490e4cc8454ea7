/* From presses to ticks: the bindings, the input of each tick, and the pace of ticks. */
#include "app/controls/game_input.h"
#include "app/controls/menu_input.h"
#include "app/controls/rebinding.h"
#include "app/play/pacer.h"
#include "arcade/players.h"

static Control key(const char *name) { return control_named(DEVICE_KEYBOARD, name); }

static void assert_sound(const Bindings *bindings) {
    for (int page = 0; page < PAGE_COUNT; page++) {
        if (!rebinding_page_is_sound(bindings, page)) {
            fail_msg("the bindings of %s clash or are not allowed", action_page(page).name);
        }
    }
}

static void the_defaults_exist_and_do_not_clash(void **state) {
    (void)state;
    const Bindings bindings = bindings_default();
    assert_sound(&bindings);
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (int i = 0; i < action_page(page).count; i++) {
            const Action action = action_in_row(page, i);
            const char *const names[] = {action.keys[0], action.keys[1], action.mouse, action.pad[0], action.pad[1]};
            for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
                assert_int_equal(bindings.controls[page][i][slot].device,
                                 names[slot] ? slot_device(slot) : DEVICE_NONE);
            }
        }
    }
}

static Control random_control(Random *random, Device device) {
    static const char *const names[][8] = {
        [DEVICE_KEYBOARD] = {"Space", "Return", "Escape", "R", "F9", "Left", "K", "Q"},
        [DEVICE_MOUSE] = {"left", "right", "middle", "back", "forward", "wheel-up", "wheel-down", "left"},
        [DEVICE_PAD] = {"a", "b", "x", "y", "start", "back", "dpleft", "rightx+"},
    };
    return control_named(device, names[device][random_int(random, 0, 7)]);
}

static void no_rebinding_leaves_a_clash_or_takes_a_control_from_the_menus(void **state) {
    (void)state;
    Random random = random_from_seed(9);
    Bindings bindings = bindings_default();
    int accepted = 0;
    for (int i = 0; i < 600; i++) {
        BindingPlace place = {.page = random_int(&random, 0, PAGE_COUNT - 1)};
        place.action = random_int(&random, 0, action_page(place.page).count - 1);
        place.slot = (Slot)random_int(&random, 0, SLOT_COUNT - 1);
        const Control control = random_control(&random, slot_device(place.slot));
        if (!rebind(&bindings, place, control)) {
            accepted++;
            assert_true(control_equal(bindings.controls[place.page][place.action][place.slot], control));
        }
        if (i % 50 == 49) {
            bindings_reset_page(&bindings, place.page);
        }
        assert_sound(&bindings);
        assert_true(menu_command_for(control) == UI_NOTHING || !bindings_lookup(&bindings, ARCADE_PAGE, control));
    }
    assert_in_range(accepted, 200, 550);
    cJSON *json = bindings_to_json(&bindings);
    const Bindings loaded = bindings_from_json(json);
    assert_memory_equal(&loaded, &bindings, sizeof bindings);
    cJSON_Delete(json);
}

static void an_edited_file_cannot_lock_the_player_out(void **state) {
    (void)state;
    cJSON *json = cJSON_Parse("{\"arcade\":{\"boss\":[\"Return\",\"\",\"left\",\"a\",\"\"]}}");
    const Bindings loaded = bindings_from_json(json);
    assert_int_equal(bindings_lookup(&loaded, ARCADE_PAGE, key("Return")), 0);
    assert_int_equal(bindings_lookup(&loaded, ARCADE_PAGE, key("F9")), ACTION(ARCADE_BOSS));
    cJSON_Delete(json);
}

static void a_new_action_yields_to_stored_keys_but_shares_the_jump_key(void **state) {
    (void)state;
    enum { LEFT = 1, JUMP = 4, CLIMB = 32 };
    int page = 0;
    while (page < PAGE_COUNT && !text_equal(action_page(page).name, "stickman")) {
        page++;
    }
    if (page == PAGE_COUNT) {
        skip(); /* a build without that game */
    }
    cJSON *json = cJSON_Parse("{\"stickman\": {\"left\": [\"W\"], \"jump\": [\"Space\", \"Up\"]}}");
    const Bindings bindings = bindings_from_json(json);
    assert_int_equal(bindings_lookup(&bindings, page, control_named(DEVICE_KEYBOARD, "W")), LEFT);
    assert_int_equal(bindings_lookup(&bindings, page, control_named(DEVICE_KEYBOARD, "Up")), JUMP | CLIMB);
    cJSON_Delete(json);
}

static void a_tap_shorter_than_a_tick_counts_and_so_does_a_quick_second_one(void **state) {
    (void)state;
    const Bindings bindings = bindings_default();
    const WindowEvent press = {WINDOW_PRESS, .control = key("P")};
    const WindowEvent release = {WINDOW_RELEASE, .control = key("P")};
    GameInput input = {0};
    Input tick = {0};
    int presses = 0;
    for (int i = 0; i < 6; i++) {
        if (i < 2) {
            game_input_press(&input, &bindings, ARCADE_PAGE, &press);
            game_input_follow(&input, &release);
        }
        const Input next = game_input_sample(&input, &bindings, ARCADE_PAGE, tick);
        presses += was_pressed(controls_from(tick, next), ARCADE_PAUSE);
        tick = next;
        assert_true(i > 0 || presses == 1);
    }
    assert_true(presses == 2 && tick.held == 0);
}

static void the_speed_is_the_same_on_any_display(void **state) {
    (void)state;
    static const double rates[] = {30, 50, 59.94, 60, 65, 75, 120, 144, 240};
    Random random = random_from_seed(1);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = {0};
        int ticks = 0;
        double last = 0;
        for (int frame = 1; frame <= (int)(100 * rates[i]); frame++) {
            const double now = frame / rates[i] + random_float(&random, -0.001f, 0.001f);
            const int due = pacer_advance(&pacer, now - last, 1);
            assert_true(rates[i] != 60 || due == 1);
            assert_true(pacer_alpha(&pacer) >= 0 && pacer_alpha(&pacer) <= 1);
            ticks += due;
            last = now;
        }
        assert_in_range(ticks, 5999, 6001);
    }
}

static void after_a_stall_the_game_does_not_race(void **state) {
    (void)state;
    Pacer pacer = {0};
    assert_in_range(pacer_advance(&pacer, 3600, 1), 1, 5);
    assert_int_equal(pacer_advance(&pacer, 1.0 / 60, 1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_exist_and_do_not_clash),
        cmocka_unit_test(no_rebinding_leaves_a_clash_or_takes_a_control_from_the_menus),
        cmocka_unit_test(an_edited_file_cannot_lock_the_player_out),
        cmocka_unit_test(a_new_action_yields_to_stored_keys_but_shares_the_jump_key),
        cmocka_unit_test(a_tap_shorter_than_a_tick_counts_and_so_does_a_quick_second_one),
        cmocka_unit_test(the_speed_is_the_same_on_any_display),
        cmocka_unit_test(after_a_stall_the_game_does_not_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
