/* Blocks, TNT and pigs, whole or worn. These choose their own layers. */
#pragma once

#include "games/slingshot/view/creatures.h"

void sling_draw_piece(const Lens *lens, const Piece *piece, Pose pose, float health);

/* The same on the current layer, with no shadow. */
void sling_draw_bare_piece(const Lens *lens, const Piece *piece, Pose pose, float health);

/* On the ground, under something whose lowest point is `foot`; it fades with height. */
void sling_draw_shadow(Canvas *canvas, Vec2 foot, float half_width);

/* The bodies among these pieces, where their layout has them. */
void sling_draw_unplayed_bodies(const Lens *lens, const Piece *pieces, int piece_count, float seconds);
