#include "stickman/maps.h"

#include <string.h>

#define FOLDER SHARED_LEVELS "/tiled"

static void every_map_gives_its_expected_row(void **unused) {
    (void)unused;
    Bytes table = {0};
    Error error;
    assert_true(file_read(FOLDER "/expected.tsv", &table, &error));
    int rows = 0;
    strtok(table.data, "\n");
    for (const char *name = strtok(NULL, "\t"); name; name = strtok(NULL, "\t"), rows++) {
        const char *expected = strtok(NULL, "\r\n");
        const Verdict verdict = inspect_map(path_join(FOLDER, name).text);
        int64_t tiles = 0;
        const bool readable = text_to_integer(expected, 0, INT32_MAX, &tiles);
        const char *cause = readable ? "no object of class 'door'" : expected;
        if (verdict.playable || verdict.tiles != (readable ? tiles : -1) || !strstr(verdict.problems, cause)) {
            fail_msg("%s: expected %s, but got %d tiles and: %s", name, expected, verdict.tiles, verdict.problems);
        }
    }
    assert_true(rows >= 26);
    bytes_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_gives_its_expected_row),
    };
    return file_exists(FOLDER "/expected.tsv") ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_SKIPPED;
}
