/* Small arithmetic on single numbers. Everything here is exact IEEE arithmetic, so rules may use it. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PI 3.14159265358979323846f
#define TAU (2.0f * PI)

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return min_int(max_int(value, low), high); }
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp(float value, float low, float high) { return min_float(max_float(value, low), high); }
static inline float lerp(float from, float to, float t) { return from + (to - from) * t; }
static inline int floor_to_int(float value) { return (int)value - (value < (float)(int)value); }
static inline int ceil_to_int(float value) { return -floor_to_int(-value); }
static inline int round_to_int(float value) { return floor_to_int(value + 0.5f); }

/* The remainder that is never negative. */
static inline int wrap_int(int value, int period) { return (value % period + period) % period; }
static inline float wrap(float value, float period) { return value - floorf(value / period) * period; }

/* One tick less, but not below 0. */
static inline void count_down(int *ticks) { *ticks -= *ticks > 0; }

/* Moves toward the target by at most `step`. */
static inline float approach(float value, float target, float step) {
    return value < target ? min_float(value + step, target) : max_float(value - step, target);
}

/* How far `value` is from `from` to `to`, held within 0..1. */
static inline float fraction(float value, float from, float to) { return clamp((value - from) / (to - from), 0, 1); }

static inline float ease_in_out(float t) { return t * t * (3 - 2 * t); }
static inline float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

/* Overshoots a little before it settles on 1. */
static inline float ease_out_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f); }
