/* The scenes that follow King Blot and the last boss. */
#pragma once

#include "games/stickman/view/scene.h"

typedef enum { ENDING_NONE, ENDING_KING, ENDING_STORY } Ending;

/* He has gone through the door, and the scene takes the level's place. */
#define ENDING_START_SECONDS 1.6f

/* The one that follows this run's win, if it is won. */
Ending stickman_ending_of(const Frame *frame);

float stickman_ending_seconds(Ending ending);

void stickman_draw_ending(Canvas *canvas, Ending ending, const Progress *progress, float seconds);

/* Once a tick. */
void stickman_sound_ending(Effects *effects, Ending ending, int ticks);
