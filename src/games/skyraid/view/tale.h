/* The story that opens the game and the ending that closes it. Each fills the screen, on the current layer. */
#pragma once

#include "games/skyraid/view/craft.h"

#define TALE_SECONDS 24.0f

/* `seconds` is how far the telling has come, and `clock` drives idle motion. */
void raid_draw_story(Canvas *canvas, float seconds, float clock);
void raid_draw_ending(Canvas *canvas, ShipPose ship, float seconds);
