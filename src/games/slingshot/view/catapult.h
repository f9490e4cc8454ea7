/* The sling and what goes with it: its bands, the bird in it, the queue behind, and the dotted paths. All are
 * drawn under the stage's camera. */
#pragma once

#include "games/slingshot/view/scene.h"

/* `rest` is where the pouch hangs when it is slack. A bird drawn on LAYER_BIRDS sits in the pouch. */
void sling_draw_sling(Canvas *canvas, Vec2 rest, Vec2 pouch, float bird_radius);

/* Where the pouch is when it is drawn to this aim. */
Vec2 sling_pouch_at(Vec2 rest, Aim aim, float bird_radius);

/* The start of the true path. */
void sling_draw_preview(Canvas *canvas, Vec2 sling, Aim aim);

/* Where the bird at this place in the level's list stands when `first` heads the queue. */
Vec2 sling_queue_spot(const Layout *layout, int first, int bird);

/* A bird that stands on the ground and fidgets. */
void sling_draw_waiting_bird(Canvas *canvas, BirdKind kind, Vec2 spot, float clock, bool cheering);

void sling_draw_catapult(Canvas *canvas, const Frame *frame);
