#include "app/cli/frame_times.h"

#include <stdlib.h>

static int by_duration(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

FrameTimes frame_times_of(double *durations, int count) {
    qsort(durations, (size_t)count, sizeof *durations, by_duration);
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += durations[i];
    }
    return (FrameTimes){total / count, durations[count * 999 / 1000], durations[count - 1]};
}
