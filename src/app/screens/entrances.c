/* The ways into a run that can fail: by a level's index, by Continue, and by a dropped file. */
#include "app/open_file.h"
#include "app/screens/screens.h"

static bool open_level(App *app, const Game *game, const char *name, Error *error) {
    Level *level = level_open(game->rules, name, error);
    if (!level) {
        return false;
    }
    open_new_run(app, game, level, (PlayOptions){0});
    level_release(level);
    return true;
}

void open_built_in_level(App *app, const Game *game, int index) {
    Error error;
    if (!open_level(app, game, game->rules->levels[index].name, &error)) {
        toasts_add(&app->toasts, TOAST_WARNING, error.message);
    }
}

void open_continue(App *app, const Game *game) {
    Run *run = saves_load(app->store, game->rules, SAVE_CONTINUE);
    if (run) {
        open_loaded_run(app, game, run);
    } else {
        /* The store has said why; the screen must now stop offering it. */
        app->screens.changed = true;
    }
}

static bool open_file(App *app, const char *path, Error *error) {
    if (!is_replay_file(path)) {
        const Game *game = game_for_level_file(path, error);
        return game ? open_level(app, game, path, error) : fail_in(error, path_file_name(path), 0);
    }
    Replay replay;
    const Game *game = open_replay_file(path, &replay, error);
    if (game) {
        open_game_menu(app, game);
        open_viewer(app, game, replay);
    }
    return game != NULL;
}

void open_dropped_file(App *app, const char *path) {
    Error error;
    if (!open_file(app, path, &error)) {
        toasts_add(&app->toasts, TOAST_WARNING, error.message);
    }
}
