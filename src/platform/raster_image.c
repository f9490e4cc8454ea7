#include "platform/raster.h"
#include "platform/raster_span.h"

void raster_image(Raster raster, const Paint *paint, PixelBox box) {
    const Image *image = paint->picture.image;
    const Shader shader = shader_for(paint->picture.shading);
    const bool covers = paint->picture.shading.multiply >> 24 == 255;
    const int left = (int)paint->picture.origin.x;
    const int top = (int)paint->picture.origin.y;
    for (int y = box.top; y < box.bottom; y++) {
        Pixel *row = raster.pixels + y * raster.pitch;
        for (int r = image->row_starts[y - top];
             r < image->row_starts[y - top + 1] && left + image->runs[r].x < box.right; r++) {
            const PixelRun run = image->runs[r];
            const int from = max_int(left + run.x, box.left);
            const int length = min_int(left + run.x + run.length, box.right) - from;
            if (length <= 0) {
                continue;
            }
            if (run.kind == RUN_FLAT) {
                span_fill(row + from, length, shader.plain ? run.value : shade((Quad){run.value}, &shader)[0]);
                continue;
            }
            const Pixel *source = image->varied + run.value + (from - left - run.x);
            if (run.kind == RUN_OPAQUE && covers && length >= 4) {
                span_copy(row + from, source, length, &shader);
            } else {
                span_blend(row + from, source, length, &shader);
            }
        }
    }
}

/* Narrows [*from, *to) to the x at which start + x * step lies within (-1, size). */
static void keep_inside(float start, float step, int size, float *from, float *to) {
    if (fabsf(step) < 1e-6f) {
        *to = start > -1 && start < (float)size ? *to : *from;
        return;
    }
    const float a = (-1 - start) / step;
    const float b = ((float)size - start) / step;
    *from = max_float(*from, min_float(a, b));
    *to = min_float(*to, max_float(a, b));
}

static inline Quad mix_quads(Quad a, Quad b, Quad share) {
    const Channels of_b = (Channels)(share | share << 16);
    const Channels of_a = 256 - of_b;
    return quad_from_products(even_channels(a) * of_a + even_channels(b) * of_b,
                              odd_channels(a) * of_a + odd_channels(b) * of_b);
}

/* Two pixels from each of two places. */
static inline Quad load_pairs(const Pixel *first, const Pixel *second) {
    uint64_t pairs[2];
    memcpy(&pairs[0], first, sizeof pairs[0]);
    memcpy(&pairs[1], second, sizeof pairs[1]);
    typedef uint64_t Pairs __attribute__((vector_size(16)));
    return (Quad)(Pairs){pairs[0], pairs[1]};
}

static inline Quad sample_row(const Pixel *pixels, Quad index, Quad across) {
    const Quad first = load_pairs(pixels + index[0], pixels + index[1]);
    const Quad second = load_pairs(pixels + index[2], pixels + index[3]);
    return mix_quads(__builtin_shufflevector(first, second, 0, 2, 4, 6),
                     __builtin_shufflevector(first, second, 1, 3, 5, 7), across);
}

/* Bilinear samples at four places in 16.16 fixed point. */
static inline Quad sample(const Pixel *pixels, uint32_t pitch, Quad u, Quad v) {
    const Quad index = (v >> 16) * pitch + (u >> 16);
    const Quad across = u >> 8 & 255;
    return mix_quads(sample_row(pixels, index, across), sample_row(pixels + pitch, index, across), v >> 8 & 255);
}

static uint32_t fixed_point(float value) { return (uint32_t)(int32_t)(clamp(value, -30000, 30000) * 65536); }

static void resample_span(Pixel *out, int length, Image *image, Vec2 start, Vec2 step, const Shader *shader) {
    const Pixel *pixels = image_padded(image);
    const uint32_t pitch = (uint32_t)image->width + 2 * IMAGE_PADDING;
    const uint32_t du = fixed_point(step.x);
    const uint32_t dv = fixed_point(step.y);
    Quad u = fixed_point(start.x + IMAGE_PADDING) + (Quad){0, 1, 2, 3} * du;
    Quad v = fixed_point(start.y + IMAGE_PADDING) + (Quad){0, 1, 2, 3} * dv;
    int i = 0;
    for (; i + 4 <= length; i += 4, u += 4 * du, v += 4 * dv) {
        const Quad sampled = sample(pixels, pitch, u, v);
        quad_store(out + i, blend(shader->plain ? sampled : shade(sampled, shader), quad_load(out + i)));
    }
    /* Lanes past the end sample the corner instead of straying outside the image. */
    const Quad in_span = (Quad)((Quad){0, 1, 2, 3} < (uint32_t)(length - i));
    const Quad last = shade(sample(pixels, pitch, u & in_span, v & in_span), shader);
    for (int lane = 0; i + lane < length; lane++) {
        out[i + lane] = blend((Quad){last[lane]}, (Quad){out[i + lane]})[0];
    }
}

void raster_resampled_image(Raster raster, const Paint *paint, PixelBox box) {
    Image *image = paint->picture.image;
    const Shader shader = shader_for(paint->picture.shading);
    const Vec2 across = paint->picture.across;
    const Vec2 down = paint->picture.down;
    const float inverse = 1 / vec_cross(across, down);
    const Vec2 step = vec(down.y * inverse, -across.y * inverse);
    for (int y = box.top; y < box.bottom; y++) {
        /* Where the centre of the row's first pixel falls among the centres of the image's. */
        const Vec2 offset = vec_sub(vec((float)box.left + 0.5f, (float)y + 0.5f), paint->picture.origin);
        const Vec2 start = vec(vec_cross(offset, down) * inverse - 0.5f, vec_cross(across, offset) * inverse - 0.5f);
        float from = 0;
        float to = (float)(box.right - box.left);
        keep_inside(start.x, step.x, image->width, &from, &to);
        keep_inside(start.y, step.y, image->height, &from, &to);
        if (from < to && ceil_to_int(from) < ceil_to_int(to)) {
            const int first = ceil_to_int(from);
            resample_span(raster.pixels + y * raster.pitch + box.left + first, ceil_to_int(to) - first, image,
                          vec_add(start, vec_scale(step, (float)first)), step, &shader);
        }
    }
}
