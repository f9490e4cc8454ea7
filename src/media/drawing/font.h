/* The two typefaces as one: Quicksand, and WenQuanYi Micro Hei for whatever that lacks. Lengths are in ems. */
#pragma once

#include "platform/image.h"

typedef enum {
    TYPEFACE_ARCADE,
    TYPEFACE_PLAIN, /* the second alone, as it is */
} Typeface;

bool font_has(uint32_t character);

/* Changes when more characters become available, which outdates all that was measured or rendered before. */
int font_edition(void);

/* Without kerning. */
float font_advance(Typeface typeface, uint32_t character);

float font_measure(Typeface typeface, const char *text);

/* Where the line starts, and its middle, in the image that font_render gives. */
typedef struct {
    int left, middle;
} TextOrigin;

TextOrigin font_origin(float em_pixels);

/* One line. `outline` may be 0 for none. */
Image *font_render(Typeface typeface, const char *text, float em_pixels, Color color, Color outline);
