/* The panel over the front wall: the players, the score, and whose turn it is. */
#pragma once

#include "games/squash/view/scene.h"

void squash_draw_scoreboard(const GameScene *scene, Canvas *canvas, const Frame *frame);

/* Translated. In versus "You" would be ambiguous, so the first player is numbered too. */
const char *squash_side_name(const Frame *frame, int side);

/* The finished games, as "11–7  9–11". */
Phrase squash_game_scores(const GameState *state);
