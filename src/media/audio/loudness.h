/* Measures a rendered sheet, so that tunes and effects can be levelled without an ear. */
#pragma once

#include "media/audio/mixer.h"

/* LUFS are decibels below full scale, weighted by how well each frequency is heard. */
typedef struct {
    double peak, rms;
    double lufs;         /* of the whole, ungated */
    double loudest_lufs; /* of the loudest fifth of a second, about the time over which the ear adds sound up */
} Loudness;

Loudness waveform_loudness(Waveform wave);
