/* The story that opens each act and the ending that closes it. Each fills the screen, on the current layer. */
#pragma once

#include "games/skyraid/view/craft.h"

#define TALE_SECONDS 24.0f
#define WHOLE_TALE_SECONDS (TALE_SECONDS + 2) /* until its page has slid away */

/* `seconds` is how far the telling has come, and `clock` drives idle motion. */
void raid_draw_story(Canvas *canvas, Act act, float seconds, float clock);
void raid_draw_ending(Canvas *canvas, Act act, ShipPose ship, float seconds);
