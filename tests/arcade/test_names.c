/* Typing and pasting a name, and the characters that names and signs can have. */
#include "arcade/arcade_driver.h"
#include "arcade/level_files.h"
#include "arcade/screen_text.h"

#include <SDL.h>
#include <string.h>

static void begin_typing(void) {
    app->settings.name[0] = 0;
    open_name_entry(app, NULL, 0);
    frames(20);
}

static void assert_enter_gives(const char *name) {
    tap(DEVICE_KEYBOARD, "Return");
    assert_on("launcher");
    assert_string_equal(app->settings.name, name);
}

static void paste(const char *text, Uint16 modifier) {
    SDL_SetClipboardText(text);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, .mod = modifier}}});
    frames(2);
}

static void enter_accepts_a_typed_name_wherever_the_mouse_is(void **state) {
    (void)state;
    begin_typing();
    type_text("Ann");
    move_pointer(rect_centre(area_labelled("K")));
    frames(2);
    assert_enter_gives("Ann");
}

static void a_name_can_be_pasted(void **state) {
    (void)state;
    begin_typing();
    paste("小明\r\n", KMOD_LCTRL);
    paste("no", KMOD_NONE);
    paste(" Li", KMOD_RCTRL);
    assert_enter_gives("小明 Li");
}

static void romanian_and_korean_are_kept(void **state) {
    (void)state;
    begin_typing();
    type_text("Ștefăniță ");
    type_text("민준");
    assert_enter_gives("Ștefăniță 민준");
}

static void the_player_is_told_of_what_is_left_out(void **state) {
    (void)state;
    begin_typing();
    type_text("Aก");
    assert_true(screen_shows("Some characters were left out: Recess's fonts do not have them."));
    paste("bcdefghijklmnop", KMOD_RCTRL);
    assert_true(screen_shows("A name can have up to 12 characters."));
    assert_enter_gives("Abcdefghijkl");
}

static void play_map_with_sign(const char *words) {
    Bytes map = {0};
    const char *corridor = OPEN_CORRIDOR, *end = strstr(corridor, "</objectgroup>");
    bytes_format(&map, "%.*s<object x='96' y='0' width='64' height='16'><text>%s</text></object>%s",
                 (int)(end - corridor), corridor, words, end);
    open_level_from_file(app, game_named("stickman"), put_file(levels_of("stickman").text, "sign.tmx", map.data).text);
    bytes_free(&map);
    tap(DEVICE_KEYBOARD, "Return");
    frames(40);
    assert_true(screen_shows(words));
}

static void a_sign_names_the_character_that_it_cannot_show(void **state) {
    (void)state;
    play_map_with_sign("ș\nț 문");
    const int lines = screen_text()->count;
    play_map_with_sign("ș ț ก");
    assert_true(screen_shows("Recess's fonts lack this sign's U+0E01"));
    assert_int_equal(screen_text()->count, lines + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(enter_accepts_a_typed_name_wherever_the_mouse_is),
        IN_ARCADE(a_name_can_be_pasted),
        IN_ARCADE(romanian_and_korean_are_kept),
        IN_ARCADE(the_player_is_told_of_what_is_left_out),
        IN_ARCADE(a_sign_names_the_character_that_it_cannot_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
