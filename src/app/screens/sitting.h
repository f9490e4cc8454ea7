/* A play at the window: ticks by the clock, the player's input, and the picture. The playing, ready, pause and result
 * screens share one. */
#pragma once

#include "app/play/pacer.h"
#include "app/shell/app.h"
#include "app/workshop/level_watch.h"

typedef struct {
    App *app;
    const Game *game;
    Play play;
    Showing *showing;
    Pacer pacer;
    int rewind_taps;      /* that have not been answered yet */
    float rewind_seconds; /* for which the key has been held */
    float seconds_since_save;
    LevelWatch watch;
} Sitting;

/* It has no run until sitting_start or sitting_adopt. */
void sitting_open(Sitting *sitting, App *app, const Game *game, PlayOptions options);
void sitting_close(Sitting *sitting);

/* As play_start, play_restart and play_adopt. */
void sitting_start(Sitting *sitting, Level *level);
void sitting_restart(Sitting *sitting);
void sitting_adopt(Sitting *sitting, Run *run, RunOrigin origin);

/* Whether a slip of the finger on the restart key would lose a long run. */
bool sitting_guards_restart(const Sitting *sitting);

/* Runs the ticks that are due with the player's input, or the bot's. */
void sitting_advance(Sitting *sitting, float elapsed);

/* Runs the view alone. */
void sitting_idle(Sitting *sitting, float elapsed);

/* In a game of moves: one for each tap. False if none was taken back. */
bool sitting_take_back(Sitting *sitting);

void sitting_rewind(Sitting *sitting, float elapsed);

/* The scene and its HUD; what is drawn next lies over them. */
void sitting_draw(Sitting *sitting);
