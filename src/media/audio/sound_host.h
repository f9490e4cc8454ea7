/* The app's side of sound. Until sound_update first runs, nothing is read or played. */
#pragma once

#include "media/audio/sound.h"

#include <stdbool.h>

typedef enum {
    SOUND_FULL,
    SOUND_EFFECTS_ONLY, /* the tune waits where it is */
    SOUND_MUTED,        /* at once */
} SoundMode;

/* Each from 0 to 1. */
void sound_set_volumes(float tune, float effects);

/* Call after each frame. It opens the device when there is something to hear and closes it after. Returns
 * true while it has to be called again to do that. */
bool sound_update(SoundMode mode);

/* For when one has been plugged in or pulled out. */
void sound_look_for_device(void);

void sound_shut_down(void);
