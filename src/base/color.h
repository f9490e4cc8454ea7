/* Colours as 0xAARRGGBB, not premultiplied. Styles read 0 as "not given". */
#pragma once

#include <stdint.h>

typedef uint32_t Color;

#define HEX(rgb) ((Color)(0xff000000u | (rgb)))

static inline unsigned color_alpha(Color color) { return color >> 24; }

/* Multiplies the colour's alpha by `opacity`, 0..1. */
Color color_fade(Color color, float opacity);

Color color_mix(Color from, Color to, float t);
