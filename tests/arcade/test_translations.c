/* Every text that the source marks has a Chinese translation, and every character has a glyph. */
#include "app/catalogue/games.h"
#include "media/drawing/font.h"
#include "support/programs.h"
#include "support/sources.h"
#include "support/testing.h"

static bool has_glyphs(const char *text) {
    while (*text) {
        const uint32_t character = text_next_character(&text);
        if (character >= ' ' && !font_has(character)) {
            return false;
        }
    }
    return true;
}

static void assert_has_glyphs(const char *path, const char *text) {
    if (!has_glyphs(text)) {
        fail_msg("%s has a character with no glyph", path);
    }
}

static void the_source_and_the_chinese_agree(void **state) {
    (void)state;
    const Outcome check = run_program(ARGUMENTS(PROJECT_FOLDER "/scripts/update-translations", "--check"), NULL);
    assert_string_equal(check.err, "");
    assert_int_equal(check.status, 0);
}

static void the_source_and_every_language_can_be_drawn(void **state) {
    (void)state;
    visit_sources(assert_has_glyphs);
    for (Language language = LANGUAGE_ENGLISH + 1; language_codes[language]; language++) {
        const Phrase name = phrase("po/%s.po", language_codes[language]);
        Bytes text = read_whole(path_join(PROJECT_FOLDER, name.text).text);
        assert_has_glyphs(name.text, text.data);
        bytes_free(&text);
    }
}

static void assert_translated(const char *text) {
    if (tr(text) == text) {
        fail_msg("no translation of \"%s\"", text);
    }
}

static void the_games_tables_are_translated(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Rules *rules = game->rules;
        assert_translated(game->view->title);
        assert_translated(game->view->card.tagline);
        for (int i = 0; i < rules->action_count && rules->actions[i].label; i++) {
            assert_translated(rules->actions[i].label);
        }
        for (int i = 0; i < rules->level_count; i++) {
            assert_translated(rules->levels[i].title);
        }
        for (int i = 0; i < career_of(rules)->achievement_count; i++) {
            assert_translated(career_of(rules)->achievements[i].title);
            assert_translated(career_of(rules)->achievements[i].description);
        }
        for (int i = 0; i < game->view->help.page_count; i++) {
            assert_translated(game->view->help.pages[i].title);
            assert_translated(game->view->help.pages[i].text);
        }
    }
}

static void names_may_have_rare_characters_but_a_missing_glyph_is_noticed(void **state) {
    (void)state;
    assert_true(has_glyphs("王喆玥 Zoë Łukasz Иван さくら"));
    assert_false(has_glyphs("\xf0\x9f\x98\x80"));
}

static int choose_chinese(void **state) {
    (void)state;
    language_set(language_of_locale("zh"));
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_source_and_the_chinese_agree),
        cmocka_unit_test(the_source_and_every_language_can_be_drawn),
        cmocka_unit_test(the_games_tables_are_translated),
        cmocka_unit_test(names_may_have_rare_characters_but_a_missing_glyph_is_noticed),
    };
    return cmocka_run_group_tests(tests, choose_chinese, NULL);
}
