/* A step of the build: bake_art ART.svg OUTPUT writes the art's pixels at its own size, for media/drawing/baked_art.h.
 */
#include "base/file.h"
#include "media/drawing/sprite.h"
#include "platform/image.h"

#include <stdio.h>

static bool bake(const char *source, const char *output, Error *error) {
    Bytes svg = {0};
    if (!file_read(source, &svg, error)) {
        return false;
    }
    const Asset art = {source, svg.data, .size = svg.size};
    const Vec2 size = art_size(&art);
    Image *image = image_from_svg(&art, (Framing){.width = round_to_int(size.x), .height = round_to_int(size.y)});
    bytes_free(&svg);
    if (!image) {
        return fail(error, "%s: cannot be drawn", source);
    }
    Bytes pixels = {0};
    for (int y = 0; y < image->height; y++) {
        const Pixel *row = image_padded(image) + (y + IMAGE_PADDING) * (image->width + 2 * IMAGE_PADDING);
        bytes_append(&pixels, row + IMAGE_PADDING, (size_t)image->width * sizeof(Pixel));
    }
    const bool written = file_write(output, &pixels, NULL, error);
    bytes_free(&pixels);
    image_free(image);
    return written;
}

int main(int argc, char **argv) {
    Error error = {"usage: bake_art ART.svg OUTPUT"};
    if (argc != 3 || !bake(argv[1], argv[2], &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
