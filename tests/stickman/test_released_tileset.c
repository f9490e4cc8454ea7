/* The campaign's maps, their former files and players' maps all give tiles by their numbers in Recess's own tileset. */
#include "games/stickman/assets.h"
#include "support/testing.h"

#include <string.h>

static void a_released_tile_keeps_its_number_and_class(void **unused) {
    (void)unused;
    Bytes released = read_whole(PROJECT_FOLDER "/tests/fixtures/level-files/sets/things.tsx");
    int count = 0;
    for (const char *tile = strstr(released.data, "<tile "); tile; tile = strstr(tile + 1, "<tile "), count++) {
        assert_contains(stickman_levels_stickman.data, phrase("%.*s", (int)strcspn(tile, "/>"), tile).text);
    }
    assert_true(count > 0);
    bytes_free(&released);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_released_tile_keeps_its_number_and_class)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
