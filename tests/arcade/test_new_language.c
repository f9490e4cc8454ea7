/* A language is one file: this program differs from the others only in being built with po/ru_RU.po as well. */
#include "app/cli/options.h"
#include "arcade/arcade_driver.h"
#include "arcade/screen_text.h"
#include "platform/system.h"

enum { CHINESE = 1, RUSSIAN };

static Phrase coins_needed(int count) {
    return phrase(tr_count("You need %d more coin", "You need %d more coins", count), count);
}

static void each_language_has_its_own_plurals(void **state) {
    (void)state;
    language_set(RUSSIAN);
    assert_string_equal(coins_needed(21).text, "Нужна ещё 21 монета");
    assert_string_equal(coins_needed(3).text, "Нужны ещё 3 монеты");
    assert_string_equal(coins_needed(11).text, "Нужно ещё 11 монет");
    language_set(CHINESE);
    assert_string_equal(coins_needed(3).text, "还差 3 枚金币");
    language_set(LANGUAGE_ENGLISH);
    assert_string_equal(coins_needed(1).text, "You need 1 more coin");
    assert_string_equal(coins_needed(21).text, "You need 21 more coins");
}

static void a_context_tells_two_meanings_apart(void **state) {
    (void)state;
    language_set(RUSSIAN);
    assert_string_equal(tr("Stone"), "Булыжник");
    assert_string_equal(tr(NC_("material", "Stone")), "Камень");
    language_set(LANGUAGE_ENGLISH);
    assert_string_equal(tr(NC_("material", "Stone")), "Stone");
}

static void what_is_missing_or_only_guessed_stays_english(void **state) {
    (void)state;
    language_set(RUSSIAN);
    assert_string_equal(tr("Quit"), "Quit");
    assert_string_equal(tr(""), "");
    assert_string_equal(tr(NC_("season", "Spring")), "Spring");
    assert_string_equal(tr_count("%d cell", "%d cells", 21), "%d cells");
}

static void the_system_and_the_command_line_choose_it(void **state) {
    (void)state;
    setenv("LC_ALL", "zh_TW.UTF-8", 1);
    assert_int_equal(system_language(), CHINESE);
    setenv("LC_ALL", "ru_RU.UTF-8", 1);
    assert_int_equal(system_language(), RUSSIAN);
    setenv("LC_ALL", "zha", 1);
    assert_int_equal(system_language(), LANGUAGE_ENGLISH);

    Options options;
    Error error;
    assert_true(options_parse(&options, 2, (char *[]){"recess", "--lang=ru_ru", NULL}, &error));
    assert_int_equal(language_current(), RUSSIAN);
    free(options.words);
    assert_false(options_parse(&options, 2, (char *[]){"recess", "--lang=fr", NULL}, &error));
    assert_contains(error.message, "en|zh|ru_RU");
    free(options.words);
}

static void the_launcher_leads_to_it_and_it_is_kept(void **state) {
    (void)state;
    frames(30);
    choose_labelled(DEVICE_MOUSE, "中文");
    choose_labelled(DEVICE_MOUSE, "Русский");
    assert_int_equal(settings_load(app->storage, LANGUAGE_ENGLISH).language, RUSSIAN);
    choose_labelled(DEVICE_MOUSE, "Settings");
    frames(30);
    assert_true(screen_shows("Язык") && screen_shows("Русский"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_has_its_own_plurals),
        cmocka_unit_test(a_context_tells_two_meanings_apart),
        cmocka_unit_test(what_is_missing_or_only_guessed_stays_english),
        cmocka_unit_test(the_system_and_the_command_line_choose_it),
        IN_ARCADE(the_launcher_leads_to_it_and_it_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
