/* The page keeps one audio context for good. SDL would make a new one at each opening, which a browser may keep
 * silent until the next click. The source runs between frames, so there is nothing to lock. */
#include "platform/audio.h"
#include "platform/page.h"

static AudioSource *current_source;

bool audio_open(AudioSource *source) {
    current_source = source;
    page_play_sound(true, AUDIO_RATE);
    return true;
}

void audio_close(void) { page_play_sound(false, AUDIO_RATE); }

void audio_lock(void) {}

void audio_unlock(void) {}

void program_mix(float *samples, int frames) { current_source(samples, frames); }
