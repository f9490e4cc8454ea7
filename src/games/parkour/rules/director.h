/* Decides when a scripted stretch takes over from the patterns, and lays it a part at a time. Each landscape has one
 * set piece, and its other on the next day; routes and stunt spots come round in between. */
#pragma once

#include "games/parkour/rules/scripts.h"

void parkour_director_start(GameState *state);

/* Called between patterns. True if it has begun a script, or has laid a step toward the height that one needs. */
bool parkour_director_cue(GameState *state);

/* Begins a script where the runner is next free. */
void parkour_director_begin(GameState *state, ScriptId id);

/* Lays the next part of the script under way, if the runner has come near enough. */
void parkour_director_extend(GameState *state);
