/* Ropes, chains, balloons, hinges and motors, and the pale trestles that carry the fixed ones. These choose their own
 * layers. */
#pragma once

#include "games/slingshot/view/lens.h"

/* `alpha` of the way from one arena to the next. */
void sling_draw_joints(const Lens *lens, const GameLevel *level, const Arena *before, const Arena *now, float alpha);

/* Where the layout has them. */
void sling_draw_unplayed_joints(const Lens *lens, const Layout *layout);

/* Posts under the walls that are clear of the ground. */
void sling_draw_scaffolding(Canvas *canvas, const GameLevel *level);

/* For the balloon of this link. */
SpriteStyle sling_balloon_style(const Fitting *fitting, int link);
