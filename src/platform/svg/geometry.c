#include "platform/svg/geometry.h"

#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

static bool is_digit(char character) { return character >= '0' && character <= '9'; }

static const char *after_separators(const char *text) {
    while (*text == ' ' || *text == ',') {
        text++;
    }
    return text;
}

/* A landscape has tens of thousands of numbers, which strtof would take a whole frame to read. */
static bool read_number(const char **text, float *number) {
    const char *start = after_separators(*text);
    const char *next = start + (*start == '-' || *start == '+');
    if (!is_digit(*next) && *next != '.') {
        return false;
    }
    float digits = 0;
    float divisor = *start == '-' ? -1 : 1;
    for (; is_digit(*next); next++) {
        digits = digits * 10 + (float)(*next - '0');
    }
    for (next += *next == '.'; is_digit(*next); next++) {
        digits = digits * 10 + (float)(*next - '0');
        divisor *= 10;
    }
    *number = digits / divisor;
    if (*next == 'e' || *next == 'E') {
        char *end = NULL;
        *number = strtof(start, &end);
        next = end;
    }
    *text = next;
    return true;
}

static Vec2 stretched(const SvgTransform *transform, Vec2 point) {
    return vec_add(vec_scale(transform->right, point.x), vec_scale(transform->down, point.y));
}

Vec2 svg_transformed(const SvgTransform *transform, Vec2 point) {
    return vec_add(stretched(transform, point), transform->origin);
}

static SvgTransform transform_named(const char *name, const float *numbers, int count) {
    const Vec2 first = vec(numbers[0], numbers[1]);
    if (name[0] == 't') {
        return (SvgTransform){{1, 0}, {0, 1}, first};
    }
    if (name[0] == 'm') {
        return (SvgTransform){first, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    }
    if (strncmp(name, "scale", strlen("scale")) == 0) {
        return (SvgTransform){{first.x, 0}, {0, count > 1 ? first.y : first.x}, {0, 0}};
    }
    const Vec2 axis = vec_polar(numbers[0] * PI / 180, 1);
    if (name[0] == 'r') {
        const Vec2 centre = vec(numbers[1], numbers[2]);
        return (SvgTransform){axis, {-axis.y, axis.x}, vec_sub(centre, vec_turn(centre, axis))};
    }
    const bool skews_x = name[strlen("skew")] == 'X';
    return (SvgTransform){{1, skews_x ? 0 : axis.y / axis.x}, {skews_x ? axis.y / axis.x : 0, 1}, {0, 0}};
}

SvgTransform svg_transform_read(const char *list) {
    SvgTransform whole = {{1, 0}, {0, 1}, {0, 0}};
    for (;;) {
        const char *name = after_separators(list);
        list = name + strcspn(name, "(\"");
        if (*list++ != '(') {
            return whole;
        }
        float numbers[6] = {0};
        int count = 0;
        while (count < COUNT_OF(numbers) && read_number(&list, &numbers[count])) {
            count++;
        }
        list += strspn(list, " )");
        const SvgTransform inner = transform_named(name, numbers, count);
        whole = (SvgTransform){stretched(&whole, inner.right), stretched(&whole, inner.down),
                               svg_transformed(&whole, inner.origin)};
    }
}

/* By the letter in lower case; -1 if it is no command. */
static int argument_count(int command) {
    switch (command) {
    case 'z':
        return 0;
    case 'h':
    case 'v':
        return 1;
    case 'm':
    case 'l':
    case 't':
        return 2;
    case 's':
    case 'q':
        return 4;
    case 'c':
        return 6;
    case 'a':
        return 7;
    default:
        return -1;
    }
}

static void trace(SvgPen *pen, int kind, const float *numbers, int count) {
    const Vec2 from = pen->at;
    const Vec2 base = pen->command == kind ? from : vec(0, 0);
    const Vec2 last_control = pen->hull[max_int(pen->hull_count - 2, 0)];
    pen->hull[0] = from;
    pen->hull_count = 1;
    if (kind == 's' || kind == 't') {
        pen->hull[pen->hull_count++] = vec_sub(vec_scale(from, 2), last_control);
    }
    if (kind == 'h' || kind == 'v') {
        pen->hull[pen->hull_count++] =
            kind == 'h' ? vec(base.x + numbers[0], from.y) : vec(from.x, base.y + numbers[0]);
    } else if (kind == 'z') {
        pen->hull[pen->hull_count++] = pen->subpath_start;
    }
    for (int i = kind == 'a' ? count - 2 : 0; i + 1 < count; i += 2) {
        pen->hull[pen->hull_count++] = vec_add(base, vec(numbers[i], numbers[i + 1]));
    }
    pen->at = pen->hull[pen->hull_count - 1];
    pen->bulge = 0;
    if (kind == 'a') {
        /* Radii that are too small to join its ends grow until they do. */
        const float shorter = max_float(min_float(numbers[0], numbers[1]), 0.01f);
        pen->bulge = max_float(numbers[0], numbers[1]) * max_float(2, vec_length(vec_sub(pen->at, from)) / shorter);
    } else if (kind == 'm') {
        pen->subpath_start = pen->hull[0] = pen->at;
    }
}

bool svg_pen_advance(SvgPen *pen) {
    const int lower_case = 'a' - 'A';
    pen->rest = after_separators(pen->rest);
    if (*pen->rest >= 'A') {
        pen->command = *pen->rest++;
    } else if ((pen->command | lower_case) == 'm') {
        pen->command = pen->command == 'm' ? 'l' : 'L';
    } else if ((pen->command | lower_case) == 'z') {
        return false;
    }
    const int kind = pen->command | lower_case;
    const int count = argument_count(kind);
    float numbers[7] = {0};
    pen->arguments = pen->rest;
    for (int i = 0; i < count; i++) {
        if (!read_number(&pen->rest, &numbers[i])) {
            return false;
        }
    }
    if (count >= 0) {
        trace(pen, kind, numbers, count);
    }
    return count >= 0;
}
