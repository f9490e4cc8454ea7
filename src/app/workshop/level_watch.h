/* Reloads a level while it is being played, whenever one of its files is saved. A broken save keeps the old
 * level, and its fault stays on screen until a good one. The maker is usually in another window by then, so this
 * goes on while the game is paused or in the background. */
#pragma once

#include "base/folder.h"
#include "platform/window.h"

/* Starts as {0}. */
typedef struct {
    float seconds_since_look;
    bool has_reloaded, broken;
    uint64_t broken_state; /* of the files, when they last failed to load */
    Error fault;
} LevelWatch;

/* Call once a frame. True while there is a level to watch, so that frames must keep coming now and then. */
bool level_watch_poll(App *app, float elapsed);

void level_watch_draw(const App *app);
