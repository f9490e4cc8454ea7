/* `recess run --screenshot`: the frame that a player would see at the run's last tick. */
#pragma once

#include "app/games.h"
#include "core/run.h"

/* Takes the run. The ticks from `first_tick` on are played again before the view, so that its particles and
 * camera are as they would be; `first_state` is the state at that tick. */
bool write_screenshot(const Game *game, Run *run, const GameState *first_state, int first_tick, const char *path,
                      int width, int height, Error *error);
