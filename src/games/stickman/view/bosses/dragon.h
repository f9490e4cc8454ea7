/* The Paper Dragon, the line that warns of its flight, and its fire. */
#pragma once

#include "games/stickman/view/picture.h"
#include "media/contract/view.h"

void stickman_draw_dragon(const Picture *picture);
void stickman_animate_dragon(Effects *effects, const Frame *frame);
