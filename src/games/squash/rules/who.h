/* Everyone who can step on court. */
#pragma once

/* The ladder comes first, from its foot. */
typedef enum {
    WHO_PIP,
    WHO_MABEL,
    WHO_BRUNO,
    WHO_SUKI,
    WHO_ZARA,
    WHO_MAGNUS,
    WHO_YOU,
    WHO_FRIEND,
    WHO_COMPUTER,
    WHO_TILLY,
    WHO_OTTO,
    WHO_NICO,
    WHO_IVY,
    WHO_KOFI,
    WHO_COUNT
} Who;

enum { LADDER_RUNGS = WHO_YOU, MAX_REACTION_TICKS = 60 };
