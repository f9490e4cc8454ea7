/* Every member of a game's structs is in its field table. Offsets cannot tell a forgotten member from padding, so the
 * tables are held against the declarations in the headers. */
#include "arcade/players.h"
#include "base/folder.h"
#include "core/field_access.h"

#include <ctype.h>
#include <string.h>

/* Without comments. */
static void append_headers(Bytes *code, const char *folder) {
    Listing listing = {0};
    Error error;
    assert_true(folder_list(folder, (const char *const[]){".h", NULL}, &listing, &error));
    for (int i = 0; i < listing.count; i++) {
        Bytes text = read_whole(path_join(folder, listing.files[i].name).text);
        const char *rest = text.data;
        for (const char *comment; (comment = strstr(rest, "/*")); rest = strstr(comment, "*/") + 2) {
            bytes_append(code, rest, (size_t)(comment - rest));
        }
        bytes_format(code, "%s", rest);
        bytes_free(&text);
    }
    listing_free(&listing);
}

/* Where the members of `struct Type {` or of `typedef struct { ... } Type;` begin. */
static const char *find_members(const char *code, const char *type) {
    const char *tagged = strstr(code, phrase("struct %s {", type).text);
    const char *at = tagged ? strchr(tagged, '{') : strstr(code, phrase("} %s;", type).text);
    if (!at) {
        fail_msg("the struct %s is in no header", type);
    }
    while (*at != '{') {
        at--;
    }
    return at + 1;
}

static Phrase take_word(const char **at) {
    *at += strspn(*at, " \n,");
    const char *start = *at;
    while (isalnum((unsigned char)**at) || **at == '_') {
        ++*at;
    }
    return phrase("%.*s", (int)(*at - start), start);
}

static const Field *find_field(const Field *fields, const char *name) {
    EACH_FIELD (fields) {
        if (text_equal(field->name, name)) {
            return field;
        }
    }
    return NULL;
}

/* Appends "Type.member " for the members that have no row, unless they are just as many as the table's lists, whose
 * counts have none. */
static void list_forgotten(const char *code, const char *type, const Field *fields, Bytes *forgotten) {
    Bytes unlisted = {0};
    int surplus = 0;
    EACH_FIELD (fields) {
        surplus -= field->counted;
    }
    for (const char *at = find_members(code, type); at[strspn(at, " \n")] != '}'; at++) {
        const Phrase member_type = take_word(&at);
        for (; *at != ';'; at += strcspn(at, ",;")) {
            const Phrase member = take_word(&at);
            const Field *field = find_field(fields, member.text);
            if (!field) {
                bytes_format(&unlisted, "%s.%s ", type, member.text);
                surplus++;
            } else if (field->members) {
                list_forgotten(code, member_type.text, field->members, forgotten);
            }
        }
    }
    bytes_format(forgotten, "%s", surplus != 0 ? bytes_text(&unlisted) : "");
    bytes_free(&unlisted);
}

static void assert_forgotten(const char *code, const char *type, const Field *fields, const char *expected) {
    Bytes forgotten = {0};
    list_forgotten(code, type, fields, &forgotten);
    assert_string_equal(bytes_text(&forgotten), expected);
    bytes_free(&forgotten);
}

static void no_game_leaves_a_member_out(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Rules *rules = game->rules;
        Bytes code = {0};
        append_headers(&code, path_join(PROJECT_FOLDER "/src/games", phrase("%s/rules", rules->id).text).text);
        append_headers(&code, PROJECT_FOLDER "/src/base");
        assert_forgotten(bytes_text(&code), "GameState", rules->state_fields, "");
        if (rules->loadout_size > 0) {
            assert_forgotten(bytes_text(&code), "GameLoadout", rules->loadout_fields, "");
        }
        if (career_of(rules)->progress_size > 0) {
            assert_forgotten(bytes_text(&code), "GameProgress", career_of(rules)->progress_fields, "");
        }
        bytes_free(&code);
    }
}

#define DECLARE_AND_QUOTE(...) __VA_ARGS__ static const char sample[] = #__VA_ARGS__;

/* clang-format off */
DECLARE_AND_QUOTE(
    typedef struct { int first, at_offset_4; double wide; bool flag, last; } Part;
    typedef struct { Part parts[2]; int count; } Whole;
)
/* clang-format on */

static void a_member_that_lies_where_padding_could_is_noticed(void **state) {
    (void)state;
    static const Field rows[] = {
        FIELD_NUMBER(Part, at_offset_4, 0, 1), FIELD_BOOL(Part, last), FIELD_NUMBER(Part, first, 0, 1),
        FIELD_NUMBER(Part, wide, 0, 1),        FIELD_BOOL(Part, flag), FIELDS_END,
    };
    static const Field whole[] = {FIELD_LIST(Whole, parts, count, rows), FIELDS_END};
    static const Field careless[] = {FIELD_LIST(Whole, parts, count, rows + 2), FIELDS_END};
    static const Field uncounted[] = {FIELD_STRUCTS(Whole, parts, rows), FIELDS_END};
    assert_forgotten(sample, "Whole", whole, "");
    assert_forgotten(sample, "Part", rows + 1, "Part.at_offset_4 ");
    assert_forgotten(sample, "Whole", careless, "Part.at_offset_4 Part.last ");
    assert_forgotten(sample, "Whole", uncounted, "Whole.count ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_game_leaves_a_member_out),
        cmocka_unit_test(a_member_that_lies_where_padding_could_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
