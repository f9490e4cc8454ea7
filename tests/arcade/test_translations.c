/* Every text that the source marks has one Chinese translation, and every character has a glyph. */
#include "app/catalogue/games.h"
#include "media/drawing/font.h"
#include "support/sources.h"
#include "support/testing.h"

#include <string.h>

static cJSON *marked; /* an object whose names are the texts */
static int faults;

static void report(const char *where, const char *fault, const char *text) {
    print_error("%s: %s: \"%s\"\n", where, fault, text);
    faults++;
}

/* Reads adjacent string literals as one, and moves past them. */
static Bytes read_literal(const char **source) {
    Bytes text = {0};
    const char *c = *source;
    for (; *c == '"'; c += strspn(c, " \n")) {
        for (c++; *c != '"'; c++) {
            const bool escaped = *c == '\\';
            c += escaped;
            bytes_append(&text, escaped && *c == 'n' ? "\n" : c, 1);
        }
        c++;
    }
    *source = c;
    return text;
}

static bool has_glyphs(const char *text) {
    while (*text) {
        const uint32_t character = text_next_character(&text);
        if (character >= ' ' && !font_has(character)) {
            return false;
        }
    }
    return true;
}

static bool is_built(const char *path) {
    Error error;
    return strncmp(path, "games/", 6) != 0 ||
           game_find(phrase("%.*s", (int)strcspn(path + 6, "/"), path + 6).text, &error);
}

static bool is_marked(const char *text, const char *literal) {
    while (literal > text && strchr(" \n", literal[-1])) {
        literal--;
    }
    return literal - text > 4 && (strncmp(literal - 3, "tr(", 3) == 0 || strncmp(literal - 3, "N_(", 3) == 0) &&
           (literal[-4] < 'a' || literal[-4] > 'z');
}

static void check_source(const char *path, const char *text) {
    for (const char *c = text; is_built(path) && *c;) {
        if (strncmp(c, "/*", 2) == 0) {
            c = strstr(c, "*/");
        } else if (*c == '\'') {
            c += c[1] == '\\' ? 4 : 3;
        } else if (*c != '"') {
            c++;
        } else {
            const bool needs_translation = is_marked(text, c);
            Bytes literal = read_literal(&c);
            const char *english = bytes_text(&literal);
            if (!has_glyphs(english)) {
                report(path, "a character has no glyph", english);
            }
            if (needs_translation && tr(english) == english) {
                report(path, "no translation", english);
            }
            if (needs_translation) {
                cJSON_AddTrueToObject(marked, english);
            }
            bytes_free(&literal);
        }
    }
}

/* "%d of %.1f" as "d.1f". */
static Phrase conversions(const char *format) {
    Phrase found = {""};
    for (const char *c = strchr(format, '%'); c; c = strchr(c + 1, '%')) {
        const int length = (int)strspn(c + 1, "0123456789.+-lz*") + 1;
        if (!c[length]) {
            break;
        }
        found = strchr("dsfguxc", c[length]) ? phrase("%s%.*s", found.text, length, c + 1) : found;
        c += length;
    }
    return found;
}

static void check_catalogue(const Asset *file) {
    cJSON *catalogue = cJSON_Parse(file->data);
    assert_non_null(catalogue);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, catalogue) {
        if (!text_equal(tr(entry->string), entry->valuestring)) {
            report(file->name, "is translated otherwise elsewhere", entry->string);
        }
        if (!text_equal(conversions(entry->string).text, conversions(entry->valuestring).text)) {
            report(file->name, "the translation has other conversions", entry->string);
        }
        if (!has_glyphs(entry->valuestring)) {
            report(file->name, "a character has no glyph", entry->valuestring);
        }
        if (!cJSON_GetObjectItemCaseSensitive(marked, entry->string)) {
            report(file->name, "is not in the source", entry->string);
        }
    }
    cJSON_Delete(catalogue);
}

static void the_source_and_the_catalogues_agree(void **state) {
    (void)state;
    marked = cJSON_CreateObject();
    visit_sources(check_source);
    assert_true(cJSON_GetArraySize(marked) > 200);
    for (int i = 0; asset_at(i); i++) {
        if (text_ends_with(asset_at(i)->name, "/zh.json")) {
            check_catalogue(asset_at(i));
        }
    }
    cJSON_Delete(marked);
    assert_int_equal(faults, 0);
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
        for (int i = 0; i < rules->action_count; i++) {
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
    load_translations();
    language_set(LANGUAGE_CHINESE);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_source_and_the_catalogues_agree),
        cmocka_unit_test(the_games_tables_are_translated),
        cmocka_unit_test(names_may_have_rare_characters_but_a_missing_glyph_is_noticed),
    };
    return cmocka_run_group_tests(tests, choose_chinese, NULL);
}
