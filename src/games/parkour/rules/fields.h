/* The field tables by which Parkour's state, loadout and progress are saved, checked and hashed. */
#pragma once

#include "games/parkour/rules/state.h"

extern const Field parkour_state_fields[];
extern const Field parkour_loadout_fields[];
extern const Field parkour_progress_fields[];

bool parkour_validate(const GameState *state, const GameLevel *level, Error *error);
