/* Searches real shots for a win. Each shot is chosen for how it does across the exact aim and every slip of the hand
 * at once, so that the win it ends with is one a person can repeat. */
#pragma once

#include "tools/slingshot/model_player.h"

enum { SHAKY_GAMES = 30, STEADY = 22, VERY_STEADY = 27 };

/* Each of these gives no shots if the birds ran out. */

/* Plays the opening's shots as they are, and searches from there. */
Win sling_finish_win(const GameLevel *level, const Win *opening, uint64_t seed);

/* Searches only near each rough shot, and freely after the last. */
Win sling_polish_win(const GameLevel *level, const Win *rough, uint64_t seed);

/* A win for a steady hand, with two birds or more, none of whose shots is like the first of `usual`. */
Win sling_find_other_win(const GameLevel *level, const Win *usual, uint64_t seed);

/* Of SHAKY_GAMES, how many it wins; none if it fails the fixed slips. */
int sling_steadiness_of(const GameLevel *level, const Win *win);
