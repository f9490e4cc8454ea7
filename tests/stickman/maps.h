/* Reading map files in tests. */
#pragma once

#include "stickman/arena.h"

typedef struct {
    bool playable;
    int tiles; /* -1 if it could not be read */
    int first_line;
    char problems[4096]; /* all of them, one a line */
} Verdict;

Verdict inspect_map(const char *path);

/* Fails unless the two have the same ground and things, and play alike. */
void assert_same_level(const char *name, const char *other_name);
