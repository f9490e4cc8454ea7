/* What surrounds each set piece: its scenery, its name, and the noise and debris that go with it. */
#pragma once

#include "games/parkour/view/course.h"
#include "games/parkour/view/scene.h"

/* Under the course's camera. */
void parkour_draw_set_piece(Canvas *canvas, const Stretch *stretch, const Vantage *vantage);

void parkour_draw_set_piece_title(Canvas *canvas, const GameState *state);
void parkour_stir_set_piece(Effects *effects, const Frame *frame);
