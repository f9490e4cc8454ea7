#include "platform/damage.h"
#include "platform/raster.h"
#include "platform/raster_span.h"

void raster_fill(Raster raster, const Paint *paint, PixelBox box) {
    Pixel pixel = pixel_from_color(paint->fill.top);
    for (int y = box.top; y < box.bottom; y++) {
        if (paint->fill.top != paint->fill.bottom) {
            const float down = ((float)(y - paint->box.top) + 0.5f) / (float)(paint->box.bottom - paint->box.top);
            pixel = pixel_from_color(color_mix(paint->fill.top, paint->fill.bottom, down));
        }
        span_fill(raster.pixels + y * raster.pitch + box.left, box.right - box.left, pixel);
    }
}

/* A polygon is painted a band of at most CELL_HEIGHT rows at a time. Each edge notes by how much it changes the
 * coverage from one pixel to the next; between noted pixels the coverage is constant, so the row is a few plain spans.
 */
enum { ROW_CELLS = MAX_IMAGE_SIDE + 64 };

typedef struct {
    float change[ROW_CELLS];
    uint64_t noted[ROW_CELLS / 64];
} CoverageRow;

static inline void note(CoverageRow *row, int x, float change) {
    row->change[x] += change;
    row->noted[x >> 6] |= (uint64_t)1 << (x & 63);
}

/* An edge that goes from x = left to x = right while it crosses `height` of the row. */
static inline void note_crossing(CoverageRow *row, int width, float left, float right, float height) {
    if (left >= (float)width) {
        return;
    }
    const int first = (int)max_float(left, 0);
    const int last = right < 0 ? -1 : (int)min_float(right, (float)width - 1);
    float before = 0;
    for (int x = first; x <= last; x++) {
        const float a = max_float(left, (float)x);
        const float b = min_float(right, (float)x + 1);
        const float beside = (float)x + 1 - (a + b) / 2;
        const float share = right - left < 1e-3f ? beside : (a - left + (b - a) * beside) / (right - left);
        note(row, x, height * share - before);
        before = height * share;
    }
    note(row, last + 1, height - before);
}

/* The points are relative to the band's top left corner. */
static void note_edge(CoverageRow *band, int width, int rows, Vec2 from, Vec2 to) {
    const float top = max_float(min_float(from.y, to.y), 0);
    const float bottom = min_float(max_float(from.y, to.y), (float)rows);
    if (!(top < bottom)) {
        return;
    }
    const float slope = (to.x - from.x) / (to.y - from.y);
    for (int y = (int)top; (float)y < bottom; y++) {
        const float enters = max_float(top, (float)y);
        const float leaves = min_float(bottom, (float)y + 1);
        const float a = from.x + (enters - from.y) * slope;
        const float b = from.x + (leaves - from.y) * slope;
        note_crossing(&band[y], width, min_float(a, b), max_float(a, b),
                      to.y > from.y ? leaves - enters : enters - leaves);
    }
}

/* The same span of `rows` rows. */
static inline void paint_covered(Pixel *out, int pitch, int rows, int length, Pixel pixel, float coverage) {
    const uint32_t share = (uint32_t)(int)(min_float(fabsf(coverage), 1) * 256 + 0.5f);
    const Pixel covering = pixel_scaled(pixel, share);
    for (int y = 0; share > 0 && y < rows; y++) {
        span_fill(out + y * pitch, length, covering);
    }
}

/* Leaves the row cleared for its next use. */
static inline void paint_rows(CoverageRow *row, Pixel *out, int pitch, int rows, int width, Pixel pixel) {
    float coverage = 0;
    int from = 0;
    for (int word = 0; word <= width >> 6; word++) {
        for (uint64_t bits = row->noted[word]; bits; bits &= bits - 1) {
            const int x = word * 64 + __builtin_ctzll(bits);
            paint_covered(out + from, pitch, rows, x - from, pixel, coverage);
            coverage += row->change[x];
            row->change[x] = 0;
            from = x;
        }
        row->noted[word] = 0;
    }
    paint_covered(out + from, pitch, rows, width - from, pixel, coverage);
}

/* Whether every edge that enters these rows goes straight down through all of them, as the sides of a panel do. */
static bool rows_are_alike(const Vec2 *points, int count, float top, float bottom) {
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const float from = min_float(points[before].y, points[i].y);
        const float to = max_float(points[before].y, points[i].y);
        if (from < bottom && to > top && (from > top || to < bottom || fabsf(points[before].x - points[i].x) > 0.01f)) {
            return false;
        }
    }
    return true;
}

void raster_polygon(Raster raster, const Paint *paint, PixelBox box, const Vec2 *points) {
    static CoverageRow band[CELL_HEIGHT];
    const int width = box.right - box.left;
    const int rows = box.bottom - box.top;
    const int count = paint->polygon.count;
    const Pixel pixel = pixel_from_color(paint->polygon.color);
    const Vec2 corner = vec((float)box.left, (float)box.top);
    const bool alike = rows_are_alike(points, count, corner.y, (float)box.bottom);
    for (int i = 0, before = count - 1; i < count; before = i++) {
        note_edge(band, width, alike ? 1 : rows, vec_sub(points[before], corner), vec_sub(points[i], corner));
    }
    Pixel *out = raster.pixels + box.top * raster.pitch + box.left;
    if (alike) {
        paint_rows(band, out, raster.pitch, rows, width, pixel);
    }
    for (int y = 0; !alike && y < rows; y++) {
        paint_rows(&band[y], out + y * raster.pitch, 0, 1, width, pixel);
    }
}
