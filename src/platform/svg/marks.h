/* Lines that an artist draws in a hidden group, to tell the game where something happens in the picture:
 * `<path class="steam" data-count="9" d="M1060 385l170-150"/>`. */
#pragma once

#include "base/asset.h"
#include "base/error.h"
#include "base/vec.h"

typedef struct {
    int kind;  /* the place of its class among the kinds asked for */
    int count; /* 1 unless it says */
    Vec2 from, to;
} ArtMark;

enum { MAX_ART_MARKS = 16 };

typedef struct {
    ArtMark marks[MAX_ART_MARKS];
    int count;
} ArtMarks;

/* `groups` holds links such as "#residents". Both lists end with NULL. */
bool art_marks_read(ArtMarks *marks, const Asset *art, const char *const *groups, const char *const *kinds,
                    Error *error);
