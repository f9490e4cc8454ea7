#include "base/color.h"

#include "base/scalar.h"

Color color_fade(Color color, float opacity) {
    return (color & 0xffffffu) | (Color)((float)color_alpha(color) * clamp(opacity, 0, 1) + 0.5f) << 24;
}

Color color_mix(Color from, Color to, float t) {
    const float share = clamp(t, 0, 1);
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        mixed |= (Color)(lerp((float)(from >> shift & 255), (float)(to >> shift & 255), share) + 0.5f) << shift;
    }
    return mixed;
}
