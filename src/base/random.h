/* A seeded generator (SplitMix64) small enough to live inside a game's state. Never make two calls in
 * one argument list or initialiser: C leaves their order open, and compilers differ. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_from_seed(uint64_t seed);
uint64_t random_next(Random *random);

/* From `low` to `high`, both included. */
int random_int(Random *random, int low, int high);

/* From `low` up to `high`. */
float random_float(Random *random, float low, float high);

bool random_chance(Random *random, float probability);

/* A fixed value in 0..1 for each pair of numbers: scenery that needs no storage. */
float random_at(int x, int y);
