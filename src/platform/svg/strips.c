#include "platform/svg/strips.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "platform/svg/geometry.h"

#include <string.h>

/* A shorter path is given whole to each strip that it touches. */
#define SHORTEST_DIVIDED_PATH 64.0f

typedef struct {
    float top, bottom;
} Span;

struct PathSegment {
    Span span; /* of its paint, in the picture */
    Vec2 end;  /* in the path's own coordinates */
    uint32_t arguments;
    uint16_t length;
    char command;
};

struct ShapeExtent {
    Span span;
    int first_segment, segment_count; /* none if it is not to be divided */
};

static bool spans_meet(Span a, Span b) { return a.top < b.bottom && b.top < a.bottom; }

static Span span_union(Span a, Span b) { return (Span){min_float(a.top, b.top), max_float(a.bottom, b.bottom)}; }

static Span hull_span(const SvgPen *pen, const SvgTransform *transform, float margin) {
    Span span = {INFINITY, -INFINITY};
    for (int i = 0; i < pen->hull_count; i++) {
        const float y = pen->hull[i].x * transform->right.y + pen->hull[i].y * transform->down.y + transform->origin.y;
        span = span_union(span, (Span){y, y});
    }
    return (Span){span.top - margin, span.bottom + margin};
}

static bool is_command(char command, char upper_case) {
    return command == upper_case || command == upper_case + 'a' - 'A';
}

/* Only paths are measured; any other shape goes into every strip. */
static ShapeExtent measure(StripCutter *cutter, const DrawingShape *shape) {
    if (!shape->path_data) {
        return (ShapeExtent){.span = {-INFINITY, INFINITY}};
    }
    const char *text = cutter->whole.text.data;
    const SvgTransform transform = svg_transform_read(shape->transform ? text + shape->transform : "");
    const float scale = max_float(vec_length(transform.right), vec_length(transform.down));
    ShapeExtent extent = {{INFINITY, -INFINITY}, .first_segment = cutter->segment_count};
    bool divisible = true; /* not if a curve takes its direction from the one before */
    for (SvgPen pen = {.rest = text + shape->path_data}; svg_pen_advance(&pen);) {
        const Span span = hull_span(&pen, &transform, (shape->stroke_reach + pen.bulge) * scale + 1);
        extent.span = span_union(extent.span, span);
        divisible = divisible && !is_command(pen.command, 'S') && !is_command(pen.command, 'T');
        cutter->segments =
            reserve(cutter->segments, &cutter->segment_capacity, cutter->segment_count + 1, sizeof(PathSegment));
        cutter->segments[cutter->segment_count++] = (PathSegment){span, pen.at, (uint32_t)(pen.arguments - text),
                                                                  (uint16_t)(pen.rest - pen.arguments), pen.command};
    }
    if (!divisible || extent.span.bottom - extent.span.top < SHORTEST_DIVIDED_PATH) {
        cutter->segment_count = extent.first_segment;
    }
    extent.segment_count = cutter->segment_count - extent.first_segment;
    return extent;
}

static bool take_up(StripCutter *cutter, const Asset *art, Error *error) {
    strip_cutter_free(cutter);
    const Drawing *whole = &cutter->whole;
    if (!drawing_read(&cutter->whole, art, error)) {
        return false;
    }
    cutter->art = art;
    cutter->extents = allocate((size_t)(whole->shape_count + 1) * sizeof(ShapeExtent));
    for (int i = 0; i < whole->shape_count; i++) {
        cutter->extents[i] = measure(cutter, &whole->shapes[i]);
    }
    return true;
}

/* As hundredths, which are quicker to print than fractions. */
static void write_point(Bytes *out, char command, Vec2 point) {
    bytes_format(out, "%c%de-2 %de-2", command, round_to_int(point.x * 100), round_to_int(point.y * 100));
}

/* A stretch of outline that stays above the strip, or below it, is replaced by a straight line that does too. The
 * subpath runs from its move to just before `end`. */
static void write_subpath(Bytes *out, const char *text, const PathSegment *move, const PathSegment *end, Span strip) {
    const PathSegment *written = NULL;
    for (const PathSegment *segment = move + 1; segment < end; segment++) {
        if (spans_meet(segment->span, strip) || (written && is_command(segment->command, 'Z'))) {
            if (!written) {
                write_point(out, 'M', move->end);
                written = move;
            }
            if (written != segment - 1) {
                write_point(out, 'L', segment[-1].end);
            }
            bytes_append(out, &segment->command, 1);
            bytes_append(out, text + segment->arguments, segment->length);
            written = segment;
        }
    }
    if (written && written != end - 1) {
        write_point(out, 'L', end[-1].end);
    }
}

static void write_shape(Bytes *out, const StripCutter *cutter, int index, Span strip) {
    const char *text = cutter->whole.text.data;
    const DrawingShape *shape = &cutter->whole.shapes[index];
    const ShapeExtent *extent = &cutter->extents[index];
    const char *rest = text + shape->start;
    if (extent->segment_count > 0) {
        bytes_append(out, rest, shape->path_data - shape->start);
        const PathSegment *move = cutter->segments + extent->first_segment;
        const PathSegment *end = move + extent->segment_count;
        for (const PathSegment *next = move + 1; next <= end; next++) {
            if (next == end || is_command(next->command, 'M')) {
                write_subpath(out, text, move, next, strip);
                move = next;
            }
        }
        rest = strchr(text + end[-1].arguments, '"');
    }
    bytes_append(out, rest, (size_t)(text + shape->end - rest));
}

bool strip_cut(StripCutter *cutter, const Asset *art, float top, float height, Drawing *strip, Error *error) {
    *strip = (Drawing){0};
    if (cutter->art != art && !take_up(cutter, art, error)) {
        return false;
    }
    const Rect box = cutter->whole.box;
    strip->box = rect(box.x, box.y + top, box.w, height);
    const Span span = {strip->box.y, strip->box.y + height};
    for (int i = 0; i < cutter->whole.shape_count; i++) {
        if (spans_meet(cutter->extents[i].span, span)) {
            write_shape(&strip->text, cutter, i, span);
        }
    }
    return true;
}

void strip_cutter_free(StripCutter *cutter) {
    drawing_free(&cutter->whole);
    free(cutter->extents);
    free(cutter->segments);
    *cutter = (StripCutter){0};
}
