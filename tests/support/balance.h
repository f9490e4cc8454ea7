/* How the balance tests judge (docs/difficulty.md): on seeds that nothing was tuned with, and with a margin. */
#pragma once

#include <math.h>
#include <stdbool.h>

/* Never tune a level against seeds from here up. */
enum { FIRST_FRESH_SEED = 1000000 };

typedef struct {
    int count;
    double sum, sum_of_squares;
} Sample;

static inline void sample_add(Sample *sample, double value) {
    *sample = (Sample){sample->count + 1, sample->sum + value, sample->sum_of_squares + value * value};
}

static inline double sample_mean(Sample sample) { return sample.sum / sample.count; }

/* Two standard errors of the mean. */
static inline double sample_margin(Sample sample) {
    const double variance = (sample.sum_of_squares - sample.sum * sample_mean(sample)) / (sample.count - 1);
    return 2 * sqrt(variance / sample.count);
}

static inline bool surely_above(Sample sample, double bound) {
    return sample_mean(sample) - sample_margin(sample) > bound;
}
static inline bool surely_below(Sample sample, double bound) {
    return sample_mean(sample) + sample_margin(sample) < bound;
}
