/* How the second act's set pieces are drawn. set_pieces.c lists them with the others. */
#pragma once

#include "games/skyraid/view/battle.h"

void raid_draw_whiteout(Canvas *canvas, const Battle *battle);
void raid_draw_airlift(Canvas *canvas, const Battle *battle);
void raid_draw_dial(Canvas *canvas, const Battle *battle);
