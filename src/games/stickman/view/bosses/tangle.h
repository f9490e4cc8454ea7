/* Tangle, her warnings and her ink. */
#pragma once

#include "games/stickman/view/picture.h"
#include "media/contract/view.h"

void stickman_draw_tangle(const Picture *picture);
void stickman_animate_tangle(Effects *effects, const Frame *frame);
