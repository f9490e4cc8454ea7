#include "app/workshop/level_watch.h"

#include "app/catalogue/open_file.h"
#include "app/screens/screens.h"
#include "media/drawing/ornaments.h"

static const float seconds_between_looks = 0.1f;

static uint64_t mix_stamp(uint64_t state, FileStamp stamp) {
    return (state * 31 + (uint64_t)stamp.nanoseconds) * 1000003 + (uint64_t)stamp.size;
}

/* A number that changes when any of the level's files does: as they are now, or as they were when read. */
static uint64_t state_of_files(const LevelSource *source, bool now) {
    uint64_t state = 0;
    for (int i = 0; i < source->file_count; i++) {
        const LevelFile *file = &source->files[i];
        state = mix_stamp(state, now ? file_stamp(path_beside(source->name, file->path).text) : file->stamp);
    }
    return state;
}

static bool game_is_in_view(const App *app) {
    const ScreenRole role = screens_top(app)->kind->role;
    return role == SCREEN_PLAYS || role == SCREEN_OVER_PLAY;
}

static void reload(App *app, Level *level) {
    const bool was_playing = screens_top(app)->kind->role == SCREEN_PLAYS;
    play_start(app->play, level);
    app->play->watch.has_reloaded = true;
    screens_return_to(app, SCREEN_PLAYS);
    if (!was_playing && !app->play->options.bot) {
        open_ready(app->play);
    }
    screens_settle(app);
    toasts_add(&app->toasts, TOAST_NOTE, phrase(tr("Reloaded %s"), level_title(level)).text);
}

static void look(App *app, LevelWatch *watch, const Level *old) {
    const LevelSource *source = &old->source;
    const uint64_t files = state_of_files(source, true);
    /* The cure for a broken save may be a new file beside it, which the level was missing. */
    const uint64_t state = mix_stamp(files, file_stamp(path_beside(source->name, ".").text));
    if (watch->broken ? state == watch->broken_state : files == state_of_files(source, false)) {
        return;
    }
    Level *level = open_level_file(old->rules, source->name, &watch->fault);
    watch->broken = !level;
    watch->broken_state = state;
    app->outdated = true;
    if (level) {
        reload(app, level);
    }
    level_release(level);
}

bool level_watch_poll(App *app, float elapsed) {
    Play *play = app->play;
    if (!play || play->showing->run->recording.level->source.sealed) {
        return false;
    }
    play->watch.seconds_since_look += elapsed;
    /* Settings or saves that are open over the game are not closed under the player's hands. */
    if (play->watch.seconds_since_look >= seconds_between_looks && game_is_in_view(app)) {
        play->watch.seconds_since_look = 0;
        look(app, &play->watch, play->showing->run->recording.level);
    }
    return true;
}

void level_watch_draw(const App *app) {
    Canvas *canvas = app->canvas;
    if (game_is_in_view(app) && app->play->watch.broken) {
        const Rect panel = rect(150, 618, 980, 92);
        draw_panel(canvas, panel, COLOR_RED_SHADE);
        draw_text(canvas, vec(640, panel.y + 20),
                  tr("The saved file has a fault, so this is still the level before it"),
                  (TextStyle){17, COLOR_YELLOW_LIGHT, .align = ALIGN_CENTRE, .max_width = panel.w - 40});
        draw_paragraph(canvas, rect(panel.x + 20, panel.y + 36, panel.w - 40, 50), app->play->watch.fault.message,
                       (TextStyle){20, COLOR_WHITE, .align = ALIGN_CENTRE});
    }
}
