/* How Maestro Sable, and his paint, look and sound. */
#pragma once

#include "games/stickman/view/picture.h"

void stickman_draw_maestro(const Picture *picture);
void stickman_animate_maestro(Effects *effects, const Frame *frame);
