/* The sound device. A machine without one is silent, and nothing else. */
#pragma once

#include <stdbool.h>

enum { AUDIO_RATE = 44100 };

/* Writes `frames` pairs of left and right samples. It is called on the device's own thread. */
typedef void AudioSource(float *samples, int frames);

/* False if there is no device. One that is open stays so, unless it has been unplugged; then another is tried. */
bool audio_open(AudioSource *source);

/* A closed device has no thread to wake, unlike a paused one. */
void audio_close(void);

/* Holds the source off while its data changes. */
void audio_lock(void);
void audio_unlock(void);
