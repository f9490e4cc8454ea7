/* The world below the fight, and the banks of cloud that close the field in on each side. Nothing is stored:
 * every prop follows from its place in a grid. Both are drawn in field units and fill whatever is visible. */
#pragma once

#include "games/skyraid/rules/kinds.h"
#include "media/canvas.h"

/* `scroll` is how far the ground has moved. Everything goes on the canvas's current layer. */
void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll);
void raid_draw_banks(Canvas *canvas, RaidStage stage, float scroll);

/* The colour of what aircraft cast on this stage's ground; 0 where there is none. */
Color raid_shadow_color(RaidStage stage);
