/* What the bot and the solver share in looking for shots: which are worth trying, and how good an outcome is.
 * Both then try them in the real physics. */
#pragma once

#include "games/slingshot/rules/world.h"

/* A shot at something in the arena, with the ability timed to suit the bird. */
Shot sling_propose_shot(const GameLevel *level, const Arena *arena, BirdKind bird, Random *random);

/* Higher is better: pigs defeated, then pigs hurt, then points. */
float sling_merit(const GameLevel *level, const Arena *arena);

/* The number of ways in which a hand slips, and one of them: the pull is off by HAND_ERROR_PIXELS sideways,
 * up or down, or both, and the press comes a tick early or late. */
enum { HAND_ERRORS = 8, HAND_ERROR_PIXELS = 2, SLIPS_TO_SURVIVE = 7 };
Shot sling_slip(Shot shot, int error);

/* How many of the HAND_ERRORS a win survives when each of its shots slips that way. */
int sling_slips_survived(const GameLevel *level, const Win *win);

/* Plays a win with each shot off at random, by no more than a slip. True if it still wins. */
bool sling_play_shakily(const GameLevel *level, const Win *win, Random *random);

/* Plays a whole level with shots at random: any power, any angle forward and up, any moment for the ability.
 * True if that wins. */
bool sling_play_at_random(const GameLevel *level, Random *random);
