/* Writes a layout as well-formed Science Birds XML. With the margins of the file that it was read from, that
 * loses nothing. */
#pragma once

#include "games/slingshot/rules/layout.h"

typedef enum { HEAD_LEVEL, HEAD_CAMERA, HEAD_SCORE, HEAD_BIRDS, HEAD_SLING, HEAD_OBJECTS, HEAD_COUNT } Heading;

/* What a file says besides its layout: comments, and attributes that mean nothing to the game, as XML. Starts
 * as {0}. */
typedef struct {
    Phrase notes; /* the reader's, in short */
    bool states_sizes;
    Bytes comments;
    Bytes headings[HEAD_COUNT];
    bool has_heading[HEAD_COUNT];
    Bytes *pieces; /* a piece's `margin` counts from 1 in these */
    int piece_count, piece_capacity;
} Margins;

/* Reads a level for editing, so it may still lack its birds or pigs. It fails on any other problem, and on
 * whatever could not be written back. The layout arrives zeroed and must be freed either way. Margins of pieces
 * are added to those already there, so that earlier layouts can still be written. */
bool sling_layout_read_whole(Layout *layout, Margins *margins, const Bytes *text, int *line, Error *error);

Bytes sling_layout_write(const Layout *layout, const Margins *margins);

void sling_margins_free(Margins *margins);
