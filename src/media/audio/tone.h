/* One sounding note: oscillators, filter and envelope. */
#pragma once

#include "media/audio/sheet.h"

#include <stdint.h>

/* Pitch, filter and envelope are worked out once for this many samples. */
enum { TONE_BLOCK = 64 };

typedef struct {
    const Voice *voice; /* NULL once it has died away */
    float hertz, loudness, pan;
    int age, length; /* in samples */
    float level, level_at_release;
    uint32_t phase, second_phase, modulator_phase, noise;
    float band, low, bass; /* the filters' memory */
} Tone;

/* Writes the next TONE_BLOCK samples. */
void tone_render(Tone *tone, float *samples);
