/* Every reader that takes a file, as the fuzzer sees it. Whatever a reader accepts is then stepped and drawn. */
#pragma once

#include "app/catalogue/games.h"

typedef struct {
    const char *name;
    void (*read)(const Bytes *input);
    /* A sound input for the index, or an empty one past the last. */
    Bytes (*seed)(int index);
} Reader;

/* NULL if there is none of that name. */
const Reader *reader_named(const char *name);
