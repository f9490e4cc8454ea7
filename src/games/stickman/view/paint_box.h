/* How flipping, swimming and the Watercolour world's creatures look and sound. */
#pragma once

#include "games/stickman/view/picture.h"
#include "games/stickman/view/scene.h"

/* `area` is where the mover is in this frame. */
void stickman_draw_paint_box_mover(const Picture *picture, int index, Rect area);

void stickman_react_in_paint_box(GameScene *scene, Effects *effects, const Frame *frame, const Event *event);
void stickman_animate_paint_box(GameScene *scene, Effects *effects, const Frame *frame);
