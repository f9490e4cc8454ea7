/* The text of the last frame that was painted, as a player could read it. The linker routes the calls that make and
 * paint pictures of text through screen_text.c, so the program needs no code for this. */
#pragma once

#include "base/text.h"
#include "platform/paint.h"

typedef struct {
    Phrase text;
    PixelBox ink;  /* before it is clipped */
    PixelBox clip; /* what may show of it */
    float em_pixels;
    bool outlined;
    bool in_motion; /* it is fading, growing or shrinking */
    const Image *image;
    Vec2 origin; /* of the image */
} ShownText;

enum { MOST_SHOWN_TEXTS = 512 };

typedef struct {
    ShownText list[MOST_SHOWN_TEXTS];
    int count;
} ScreenText;

/* Back to front, without what a veil or a card covers. It is good until the next frame. */
const ScreenText *screen_text(void);

/* Whether some line is this English text, in the language in use. */
bool screen_shows(const char *english);
