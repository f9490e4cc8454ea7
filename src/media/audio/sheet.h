/* A tune or effect, read from the notation in docs/sound.md into a list of notes. */
#pragma once

#include "base/asset.h"
#include "base/error.h"

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_PULSE, WAVE_NOISE } Wave;

/* docs/sound.md gives each setting's meaning and unit. */
typedef struct {
    char name[24];
    Wave wave;
    float volume, pan;
    float attack, decay, sustain, release;
    float pitch, slide, glide, vibrato, detune;
    float fm, ratio, noise;
    float cutoff, sweep, resonance, highpass;
    float echo;
} Voice;

typedef struct {
    int start, length; /* in samples */
    int voice;
    float hertz;
    float loudness;
} Note;

typedef struct {
    Voice *voices;
    int voice_count, voice_capacity;
    Note *notes; /* in order of their start */
    int note_count, note_capacity;
    int length; /* in samples, without the last notes' release */
    float gain, vary;
} Sheet;

/* The message of a failure names the file and line. Free the sheet either way. */
bool sheet_read(const Asset *file, Sheet *sheet, Error *error);
void sheet_free(Sheet *sheet);
