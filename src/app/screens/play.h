/* A game being played in the window, and all that happens around its run: ticks by the clock, rewinding, the
 * ghost, saving, and counting the result. The play, ready, pause and result screens share one. */
#pragma once

#include "app/play/pacer.h"
#include "app/player/rankings.h"
#include "app/player/saves.h"
#include "app/shell/app.h"
#include "app/showing/showing.h"
#include "app/workshop/level_watch.h"

typedef enum { GHOST_IF_SAME_COURSE, GHOST_RACE_BEST, GHOST_SHOW_ME } GhostWish;

typedef struct {
    bool bot;         /* nothing is stored */
    bool seed_chosen; /* retries keep `seed` */
    uint32_t seed;
    GhostWish ghost;
    bool trial; /* a test from the editor: nothing is stored */
} PlayOptions;

struct Play {
    App *app;
    const Game *game;
    PlayOptions options;
    Showing *showing;
    Timeline *timeline;
    bool timeline_is_short; /* the run was loaded, so its past has not been simulated yet */
    Pacer pacer;
    float rewind_seconds; /* for which the key has been held */
    int saved_tick;       /* -1 if the run has changed since */
    float seconds_since_save;
    bool counted;
    Placing placing;
    bool has_best; /* a best run that could be raced */
    LevelWatch watch;
};

static inline bool play_is_stored(const Play *play) { return !play->options.bot && !play->options.trial; }

/* It has no run until play_start or play_adopt. */
Play *play_new(App *app, const Game *game, PlayOptions options);

/* Saves an unfinished run. */
void play_free(Play *play);

/* A new run. An unfinished one before it is given up. */
void play_start(Play *play, Level *level);
void play_restart(Play *play);

/* Whether a slip of the finger on the restart key would lose a long run. */
bool play_guards_restart(const Play *play);

/* Takes a run that was loaded or taken over. */
void play_adopt(Play *play, Run *run);

/* The index of the level that follows the finished run, or -1. */
int play_next_level(const Play *play);

/* Runs the ticks that are due with the player's input, or the bot's. Counts the run when it ends. */
void play_advance(Play *play, float elapsed);

/* Runs the view alone. */
void play_idle(Play *play, float elapsed);

void play_rewind(Play *play, float elapsed);

/* Writes the automatic save, if the run has moved on. */
void play_save(Play *play);

/* The scene and its HUD; what is drawn next lies over them. */
void play_draw(Play *play);
