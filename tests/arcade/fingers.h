/* Fingers on the app's window, as SDL's events. Places are in screen units, and may lie in the window's margins. */
#pragma once

#include "base/vec.h"

/* None of these three runs a frame. */
void finger_down(int id, Vec2 at);
void finger_move(int id, Vec2 to);
void finger_up(int id);

/* Down and up, with a few frames after each. */
void finger_tap(Vec2 at);
