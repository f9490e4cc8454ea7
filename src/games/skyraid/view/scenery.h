/* The world below the fight. Nothing is stored: every prop follows from its place in a grid. It is drawn in field
 * units and fills whatever is visible. */
#pragma once

#include "games/skyraid/rules/kinds.h"
#include "media/canvas.h"

/* `scroll` is how far the ground has moved. Everything goes on the canvas's current layer. */
void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll);

/* The colour of what aircraft cast on this stage's ground; 0 where there is none. */
Color raid_shadow_color(RaidStage stage);
