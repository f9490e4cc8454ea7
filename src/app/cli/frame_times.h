/* What the benchmarks report of a run's frames. */
#pragma once

typedef struct {
    double mean;
    double nearly_worst; /* the 99.9th percentile */
    double worst;
} FrameTimes;

/* Sorts the durations, of which there is at least one. */
FrameTimes frame_times_of(double *durations, int count);
