#include "arcade/level_files.h"

#include "app/workshop/shelf.h"
#include "arcade/arcade_driver.h"

#include <stdio.h>
#include <utime.h>

Path put_file(const char *folder, const char *name, const char *content) {
    static time_t moment = 1000000000;
    const Path path = path_join(folder, name);
    Error error;
    assert_true(folder_create(path_beside(path.text, ".").text, &error));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
    moment++;
    assert_int_equal(utime(path.text, &(struct utimbuf){moment, moment}), 0);
    return path;
}

Path levels_of(const char *game_id) { return levels_folder(app->storage, game_named(game_id)->rules); }

void assert_file_is(const char *folder, const char *name, const char *content) {
    Bytes text = read_whole(path_join(folder, name).text);
    assert_string_equal(text.data, content);
    bytes_free(&text);
}
