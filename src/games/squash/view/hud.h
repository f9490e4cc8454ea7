/* The words over play: the referee's calls, what to press, and the replay's frame. */
#pragma once

#include "games/squash/view/scene.h"

void squash_draw_hud(const GameScene *scene, Canvas *canvas, const Frame *frame);
