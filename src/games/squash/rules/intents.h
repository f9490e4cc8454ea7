/* What each side means to do in a tick, whether it is a person, a ladder opponent or the classic computer. */
#pragma once

#include "games/squash/rules/state.h"

Intent squash_intent(GameState *state, Mode mode, int side, Controls controls);
