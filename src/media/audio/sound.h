/* Music and effects, played from sheets by the synthesiser. docs/sound.md has the notation. */
#pragma once

#include "base/asset.h"

/* All zero plays the effect as written. */
typedef struct {
    float semitones;
    float pan;     /* -1 left to 1 right */
    float quieter; /* 0 full, 1 silent */
} SoundStyle;

void sound_play(const Asset *effect, SoundStyle style);

/* Fades over to a tune and loops it; the one that is playing just goes on. NULL is silence. */
void sound_play_tune(const Asset *tune);
