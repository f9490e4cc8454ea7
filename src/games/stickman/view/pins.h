/* The thread, and all that it catches on or is cut by. */
#pragma once

#include "games/stickman/view/picture.h"
#include "games/stickman/view/puppet.h"
#include "media/contract/view.h"

/* Any kind of pin, at rest. */
void stickman_draw_pin(Canvas *canvas, Kind kind, Vec2 at);

/* A mover that is a pin or a pair of scissors. */
void stickman_draw_tackle(const Picture *picture, int mover, Vec2 at, bool heads_left);

/* The thread that he hangs from, or else a mark on the pin that he would catch. */
void stickman_draw_thread(Canvas *canvas, const GameLevel *level, const Moment *previous, const Moment *now,
                          float alpha, const Puppet *puppet);

void stickman_react_to_thread(Effects *effects, const Event *event);

/* Rungs, a running clip and a pin that gives way have their sounds. */
void stickman_sound_tackle(Effects *effects, const Frame *frame);
