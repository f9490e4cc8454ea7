/* A run on show: it joins a game's rules to its view. Play, the replay viewer, the launcher's demos, the
 * thumbnails of saves and `--screenshot` all draw a game through one of these. */
#pragma once

#include "app/controls/bindings.h"
#include "app/games.h"
#include "app/ghost.h"
#include "media/effects_host.h"

typedef struct {
    const Game *game;
    Run *run;
    GameState *previous;
    GameScene *scene;
    Effects *effects;
    Ghost *ghost; /* or NULL; the stage frees it */
    const Progress *progress;
    const KeyLabels *key_labels;
    bool calm;
    int ticks_shown;
} Stage;

/* Takes the run. The progress and labels must outlive the stage. It is silent until it is configured. */
Stage *stage_new(const Game *game, Run *run, const Progress *progress, const KeyLabels *key_labels)
    __attribute__((returns_nonnull));
void stage_free(Stage *stage);

void stage_configure(Stage *stage, EffectsOptions options);

/* One tick of the rules, and the view's answer to it. */
void stage_step(Stage *stage, Input input);

/* The same with the recorded input; false at the record's end. */
bool stage_step_recorded(Stage *stage);

/* The same with the bot's input; false while the bot is still thinking. */
bool stage_step_bot(Stage *stage);

/* A tick in which only the view moves. */
void stage_idle(Stage *stage);

/* Call after the run was put at another moment. */
void stage_jumped(Stage *stage);

Frame stage_frame(const Stage *stage, float alpha);

/* The view's wish for slow motion or fast-forward. */
double stage_pace(const Stage *stage);

/* The scene alone. */
void stage_draw(const Stage *stage, Canvas *canvas, float alpha);

/* The scene and its HUD, to its tune. What is drawn next lies over them. */
void stage_present(const Stage *stage, Canvas *canvas, float alpha);
