/* A person's limits, from which each game's model player is made (docs/difficulty.md). The tools tune the games with
 * them, on seeds from 1 up, and the tests judge the result on others. */
#pragma once

#include "base/random.h"
#include "base/scalar.h"

typedef enum { SKILL_BEGINNER, SKILL_REGULAR, SKILL_EXPERT, SKILL_COUNT } Skill;

/* Errors are standard deviations. */
typedef struct {
    const char *name;
    int reaction_ticks;
    float timing_error_ticks;
    float aim_error_pixels;
} Limits;

Limits limits_of(Skill skill);

/* A bell-shaped error. */
float unsteady(Random *nerves, float deviation);

/* A row for scripts/plot-difficulty. `note` is for the reader; the plot leaves it out. */
void print_success(const char *chart, Skill skill, const char *place, double share, const char *note);
