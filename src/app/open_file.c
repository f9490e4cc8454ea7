#include "app/open_file.h"

const Game *game_for_level_file(const char *path, Error *error) {
    Phrase known = {""};
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const char *const *ending = games[i].rules->file_endings; ending && *ending; ending++) {
            if (text_ends_with(path, *ending)) {
                return &games[i];
            }
            known = phrase("%s %s", known.text, *ending);
        }
    }
    fail(error, tr("not a level file; their names end in%s"), known.text);
    return NULL;
}

const Game *open_replay_file(const char *path, Replay *replay, Error *error) {
    cJSON *json = json_read_file(path, error);
    if (!json) {
        return NULL;
    }
    const Game *game =
        document_check(json, replay_format, error) ? game_find(json_text(json, "game", ""), error) : NULL;
    const bool read = (game && replay_from_json(game->rules, json, replay, error)) || fail_in(error, path, 0);
    cJSON_Delete(json);
    return read ? game : NULL;
}

bool is_replay_file(const char *path) {
    Error error;
    cJSON *json = json_read_file(path, &error);
    const bool is_replay = text_equal(json_text(json, "format", ""), replay_format.name);
    cJSON_Delete(json);
    return is_replay;
}
