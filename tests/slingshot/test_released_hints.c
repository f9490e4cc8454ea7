/* A hint draws the aim to the stored win's shots, so these are part of a released level. */
#include "fixtures.h"

#define RELEASES PROJECT_FOLDER "/tests/fixtures/runs"

static void check_release(const char *path) {
    Error error;
    cJSON *release = json_read_file(path, &error);
    const cJSON *wins = cJSON_GetObjectItem(release, "wins"), *entry = NULL;
    assert_true(cJSON_GetArraySize(wins) > 0);
    cJSON_ArrayForEach (entry, wins) {
        if (level_find(&slingshot_rules, entry->string) < 0) {
            continue; /* a former file's, which an earlier release holds */
        }
        Win win = {0};
        assert_true(fields_from_json(sling_win_fields, entry, &win, &error));
        cJSON_DeleteItemFromObject(release, "level");
        cJSON_AddStringToObject(release, "level", entry->string);
        Level *level = level_from_json(&slingshot_rules, (int)json_integer(release, "rules", 0), release, &error);
        assert_non_null(level);
        win.score = level->content->win.score; /* sets only the stars */
        if (fields_hash(sling_win_fields, &win) != fields_hash(sling_win_fields, &level->content->win)) {
            fail_msg("the win of '%s' is not as it was released: keep it under a former file's name", entry->string);
        }
        level_release(level);
    }
    cJSON_Delete(release);
}

static void released_rules_keep_their_hints(void **unused) {
    (void)unused;
    Listing listing = {0};
    Error error;
    assert_true(folder_list(RELEASES, (const char *const[]){"slingshot-wins.json", NULL}, &listing, &error));
    assert_true(listing.count > 0);
    for (int i = 0; i < listing.count; i++) {
        check_release(path_join(RELEASES, listing.files[i].name).text);
    }
    listing_free(&listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(released_rules_keep_their_hints)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
