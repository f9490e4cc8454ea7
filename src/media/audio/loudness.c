#include "media/audio/loudness.h"

#include "base/memory.h"
#include "platform/audio.h"

#include <math.h>

enum { WINDOW_FRAMES = AUDIO_RATE / 5 };

typedef struct {
    double b0, b1, b2, a1, a2;
    double held[2];
} Biquad;

/* The two filters of K-weighting. */
_Static_assert(AUDIO_RATE == 44100, "the filters are worked out for this rate");
static const Biquad treble_lift = {1.5308412, -2.6509800, 1.1690791, -1.6636551, 0.7125954, {0}};
static const Biquad bass_cut = {1, -2, 1, -1.9891697, 0.9891990, {0}};

static double filter(Biquad *biquad, double input) {
    const double output = biquad->b0 * input + biquad->held[0];
    biquad->held[0] = biquad->b1 * input - biquad->a1 * output + biquad->held[1];
    biquad->held[1] = biquad->b2 * input - biquad->a2 * output;
    return output;
}

static double to_lufs(double power) { return 10 * log10(power + 1e-12) - 0.691; }

Loudness waveform_loudness(Waveform wave) {
    Loudness loudness = {0};
    Biquad lifts[] = {treble_lift, treble_lift}, cuts[] = {bass_cut, bass_cut};
    double *past_energy = allocate(WINDOW_FRAMES * sizeof *past_energy);
    double squares = 0, energy = 0, most_in_window = 0;
    for (int frame = 0; frame < wave.frames; frame++) {
        for (int side = 0; side < 2; side++) {
            const double sample = wave.samples[2 * frame + side];
            const double heard = filter(&cuts[side], filter(&lifts[side], sample));
            loudness.peak = fmax(loudness.peak, fabs(sample));
            squares += sample * sample;
            energy += heard * heard;
        }
        most_in_window = fmax(most_in_window, energy - past_energy[frame % WINDOW_FRAMES]);
        past_energy[frame % WINDOW_FRAMES] = energy;
    }
    free(past_energy);
    loudness.rms = sqrt(squares / (2 * wave.frames));
    loudness.lufs = to_lufs(energy / wave.frames);
    loudness.loudest_lufs = to_lufs(most_in_window / WINDOW_FRAMES);
    return loudness;
}
