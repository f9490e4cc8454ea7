#include "media/drawing/baked_art.h"

#include "base/memory.h"
#include "media/drawing/sprite.h"

static struct { const Asset *art, *pixels; } baked[16];
static int baked_count;

void baked_art_add(const Asset *art, const Asset *pixels) {
    if (baked_count < COUNT_OF(baked)) {
        baked[baked_count].art = art;
        baked[baked_count++].pixels = pixels;
    }
}

Image *baked_art_image(const Asset *art, int width, int height) {
    const size_t size = (size_t)width * (size_t)height * sizeof(Pixel);
    for (int i = 0; i < baked_count; i++) {
        if (baked[i].art == art && width == round_to_int(art_size(art).x) && baked[i].pixels->size == size) {
            /* Embedded bytes need not be aligned as pixels are. */
            Pixel *pixels = duplicate(baked[i].pixels->data, size);
            Image *image = image_from_pixels(pixels, width, height);
            free(pixels);
            return image;
        }
    }
    return NULL;
}
