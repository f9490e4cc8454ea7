#include "media/audio/tone.h"

#include "base/scalar.h"
#include "platform/audio.h"

static const float whole_turn = 4294967296.0f;
static const float vibrato_hertz = 5.5f;
static const float inaudible = 0.001f;

/* A phase as -1..1. */
static inline float ramp(uint32_t phase) { return (float)(int32_t)phase * (2 / whole_turn); }

/* sin(pi x) for x in -1..1, to a thousandth. */
static inline float quick_sine(float x) {
    const float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

/* The ramp's jump is spread over two samples, which takes most of the aliasing away. */
static inline float smooth_saw(uint32_t phase, float samples_per_half_turn) {
    const float x = ramp(phase);
    const float near = 1 - (1 - fabsf(x)) * samples_per_half_turn;
    const float rounding = (near + fabsf(near)) / 2;
    return x - copysignf(rounding * rounding, x);
}

static void add_wave(float *restrict samples, Wave wave, const uint32_t *restrict phases, uint32_t step, float gain) {
    const float sharpness = whole_turn / 2 / (float)(step | 1);
    const uint32_t duty = wave == WAVE_SQUARE ? 0x80000000u : 0x40000000u;
    if (wave == WAVE_SINE) {
        for (int i = 0; i < TONE_BLOCK; i++) {
            samples[i] += gain * quick_sine(ramp(phases[i]));
        }
    } else if (wave == WAVE_TRIANGLE) {
        for (int i = 0; i < TONE_BLOCK; i++) {
            samples[i] += gain * (2 * fabsf(ramp(phases[i] + 0x40000000u)) - 1);
        }
    } else if (wave == WAVE_SAW) {
        for (int i = 0; i < TONE_BLOCK; i++) {
            samples[i] += gain * smooth_saw(phases[i], sharpness);
        }
    } else {
        for (int i = 0; i < TONE_BLOCK; i++) {
            samples[i] += gain * 0.7f * (smooth_saw(phases[i], sharpness) - smooth_saw(phases[i] + duty, sharpness));
        }
    }
}

static uint32_t phase_step(float hertz) { return (uint32_t)(int64_t)(hertz / AUDIO_RATE * whole_turn); }

static void add_oscillator(const Tone *tone, float *samples, uint32_t *phase, float hertz, float modulation,
                           float gain) {
    const uint32_t step = phase_step(min_float(hertz, AUDIO_RATE * 0.45f));
    const uint32_t modulator_step = phase_step(hertz * tone->voice->ratio);
    uint32_t phases[TONE_BLOCK];
    for (uint32_t i = 0; i < TONE_BLOCK; i++) {
        phases[i] = *phase + i * step;
    }
    /* Scaled down to fit an int, then shifted back up, where whole turns fall away. */
    const float depth = modulation / TAU * (whole_turn / 16);
    for (uint32_t i = 0; modulation > 0 && i < TONE_BLOCK; i++) {
        phases[i] += (uint32_t)(int32_t)(depth * quick_sine(ramp(tone->modulator_phase + i * modulator_step))) << 4;
    }
    add_wave(samples, tone->voice->wave, phases, step, gain);
    *phase += TONE_BLOCK * step;
}

static void add_noise(Tone *tone, float *samples, float gain) {
    for (int i = 0; i < TONE_BLOCK; i++) {
        tone->noise = tone->noise * 1664525u + 1013904223u;
        samples[i] += gain * ramp(tone->noise);
    }
}

/* A state-variable filter, stable at any cutoff. */
static void low_pass(Tone *tone, float *samples, float cutoff) {
    const float g = tanf(PI * clamp(cutoff, 20, AUDIO_RATE * 0.45f) / AUDIO_RATE);
    const float a1 = 1 / (1 + g * (g + 1.5f * (1 - tone->voice->resonance)));
    const float a2 = g * a1;
    const float a3 = g * a2;
    float band = tone->band;
    float low = tone->low;
    for (int i = 0; i < TONE_BLOCK; i++) {
        const float input = samples[i] - low;
        const float rise = a2 * band + a3 * input;
        band = (2 * a1 - 1) * band + 2 * a2 * input;
        samples[i] = low + rise;
        low += 2 * rise;
    }
    tone->band = band;
    tone->low = low;
}

static void high_pass(Tone *tone, float *samples) {
    const float share = 1 - expf(-TAU * tone->voice->highpass / AUDIO_RATE);
    float bass = tone->bass;
    for (int i = 0; i < TONE_BLOCK; i++) {
        const float treble = samples[i] - bass;
        bass += share * treble;
        samples[i] = treble * (1 - share / 2);
    }
    tone->bass = bass;
}

/* Falls from 1 to a twentieth in `duration`. */
static float dying(float elapsed, float duration) {
    const float exponent = -3 * max_float(elapsed, 0) / max_float(duration, 1);
    return exponent < -20 ? 0 : expf(exponent);
}

static float milliseconds(int samples) { return (float)samples * 1000 / AUDIO_RATE; }

static void apply_envelope(Tone *tone, float *samples, float decayed) {
    const Voice *voice = tone->voice;
    const float attacked = milliseconds(tone->age) / max_float(voice->attack, 1);
    float level = min_float(attacked, 1) * lerp(voice->sustain, 1, decayed);
    if (tone->age <= tone->length) {
        tone->level_at_release = level;
    } else {
        level = tone->level_at_release * dying(milliseconds(tone->age - tone->length), max_float(voice->release, 6));
    }
    if (level < inaudible && (attacked > 1 || tone->age > tone->length)) {
        level = 0;
        tone->voice = NULL;
    }
    const float from = tone->level * tone->loudness;
    const float step = (level - tone->level) * tone->loudness / TONE_BLOCK;
    for (int i = 0; i < TONE_BLOCK; i++) {
        samples[i] *= from + step * (float)i;
    }
    tone->level = level;
}

void tone_render(Tone *tone, float *samples) {
    const Voice *voice = tone->voice;
    const float age = milliseconds(tone->age);
    tone->age += TONE_BLOCK;
    const float decayed = dying(milliseconds(tone->age) - voice->attack, voice->decay);
    float hertz = tone->hertz;
    if (voice->slide != 0 || voice->vibrato != 0) {
        const float wobble = quick_sine(wrap(age * vibrato_hertz / 500, 2) - 1) * fraction(age, 40, 220);
        hertz *= exp2f((voice->slide * dying(age, voice->glide) + voice->vibrato * wobble) / 12);
    }

    for (int i = 0; i < TONE_BLOCK; i++) {
        samples[i] = 0;
    }
    const float noise = voice->wave == WAVE_NOISE ? 1 : voice->noise;
    if (noise < 1) {
        const float gain = (1 - noise) * (voice->detune != 0 ? 0.6f : 1);
        add_oscillator(tone, samples, &tone->phase, hertz, voice->fm * decayed, gain);
        if (voice->detune != 0) {
            add_oscillator(tone, samples, &tone->second_phase, hertz * exp2f(voice->detune / 12), 0, gain);
        }
        tone->modulator_phase += TONE_BLOCK * phase_step(hertz * voice->ratio);
    }
    if (noise > 0) {
        add_noise(tone, samples, noise);
    }
    if (voice->cutoff > 0) {
        low_pass(tone, samples, voice->cutoff * exp2f(voice->sweep * decayed));
    }
    if (voice->highpass > 0) {
        high_pass(tone, samples);
    }
    apply_envelope(tone, samples, decayed);
}
