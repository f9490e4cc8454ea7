/* A source file that the build embeds in the program. src/games/squash/art/ball.svg becomes
 * `squash_art_ball`, declared in the generated "games/squash/assets.h". */
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *name; /* "squash/art/ball.svg" */
    const char *data; /* followed by a zero */
    size_t size;
    const struct Asset *const *neighbours; /* for art, what it may link to: all that its game embeds, NULL-ended */
} Asset;
