/* A person's limits, for the developer's tools that measure difficulty (docs/difficulty.md). The game itself never
 * uses them. Each tool prints rows of tab-separated values for scripts/plot-difficulty. */
#pragma once

#include "base/random.h"
#include "base/scalar.h"

#include <stdio.h>

typedef enum { SKILL_BEGINNER, SKILL_REGULAR, SKILL_EXPERT, SKILL_COUNT } Skill;

/* Errors are standard deviations. */
typedef struct {
    const char *name;
    int reaction_ticks;
    float timing_error_ticks;
    float aim_error_pixels;
} Limits;

static inline Limits limits_of(Skill skill) {
    static const Limits limits[SKILL_COUNT] = {
        {"beginner", 20, 4, 6}, {"regular", 15, 2.5f, 4}, {"expert", 13, 1.5f, 2}};
    return limits[skill];
}

/* A bell-shaped error: twelve even draws add up to a deviation of 1. */
static inline float unsteady(Random *nerves, float deviation) {
    float sum = 0;
    for (int i = 0; i < 12; i++) {
        sum += random_float(nerves, -0.5f, 0.5f);
    }
    return sum * deviation;
}

/* `note` is for the reader; the plot leaves it out. */
static inline void print_success(const char *chart, Skill skill, const char *place, double share, const char *note) {
    printf("%s\t%s\t%s\t%.0f\t%s\n", chart, limits_of(skill).name, place, 100 * share, note);
}
