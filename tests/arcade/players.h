/* Ways to play any game without knowing it. */
#pragma once

#include "app/catalogue/games.h"
#include "support/testing.h"

/* Random presses and pointer moves, each held for a while. It depends on the tick and the seed alone. */
Input flailing_input(const Rules *rules, int tick, int seed);

/* A game, one of its first two or last levels, and a player. */
typedef struct {
    int index;
    const Game *game;
    const char *level;
    bool bot;
} Sample;

/* Steps through all of them; start from {0}. */
bool next_sample(Sample *sample);

Run *start_sample(Sample sample, uint32_t seed);

/* Until the tick, or the run's end. */
void play_sample(Run *run, Sample sample, int tick);

/* Skips the test if the build leaves that game out. */
const Game *game_named(const char *id);
