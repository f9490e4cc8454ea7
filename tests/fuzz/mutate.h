/* Random bytes seldom make a save that loads. These changes keep every field within its range, so that they
 * reach the rules and the view behind the reader. */
#pragma once

#include "base/json.h"
#include "base/random.h"

/* Changes a few values of a save's state, a replay's loadout or a game's progress. False if it has none. */
bool mutate_within_ranges(cJSON *document, Random *random);
