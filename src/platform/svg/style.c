#include "platform/svg/style.h"

#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

static const char *const property_names[SVG_PROPERTY_COUNT] = {
    [SVG_FILL] = "fill",
    [SVG_FILL_OPACITY] = "fill-opacity",
    [SVG_FILL_RULE] = "fill-rule",
    [SVG_STROKE] = "stroke",
    [SVG_STROKE_WIDTH] = "stroke-width",
    [SVG_STROKE_OPACITY] = "stroke-opacity",
    [SVG_STROKE_LINECAP] = "stroke-linecap",
    [SVG_STROKE_LINEJOIN] = "stroke-linejoin",
    [SVG_STROKE_MITERLIMIT] = "stroke-miterlimit",
    [SVG_STROKE_DASHARRAY] = "stroke-dasharray",
    [SVG_STROKE_DASHOFFSET] = "stroke-dashoffset",
    [SVG_COLOR] = "color",
    [SVG_STOP_COLOR] = "stop-color",
    [SVG_STOP_OPACITY] = "stop-opacity",
};

/* What the rasteriser cannot do, each with the value that asks for nothing, which editors write unasked. */
static const struct {
    const char *name, *harmless;
} beyond_the_rasteriser[] = {
    {"clip-path", "none"},     {"mask", "none"},          {"filter", "none"},           {"marker", "none"},
    {"marker-start", "none"},  {"marker-mid", "none"},    {"marker-end", "none"},       {"vector-effect", "none"},
    {"paint-order", "normal"}, {"visibility", "visible"}, {"mix-blend-mode", "normal"}, {"transform-origin", "0 0"},
};

static bool is(SvgValue value, const char *word) {
    return value.length > 0 && value.text[0] == word[0] && strncmp(value.text, word, value.length) == 0 &&
           !word[value.length];
}

bool svg_value_starts_with(SvgValue value, const char *start) {
    return value.length > 0 && value.text[0] == start[0] && strncmp(value.text, start, strlen(start)) == 0;
}

static SvgValue trimmed(const char *start, const char *end) {
    while (start < end && *start == ' ') {
        start++;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return (SvgValue){start, (size_t)(end - start)};
}

/* Most names of colours would come out grey. */
static bool is_readable(SvgProperty property, SvgValue value) {
    const bool is_hex = svg_value_starts_with(value, "#") && (value.length == 4 || value.length == 7);
    if (property == SVG_FILL || property == SVG_STROKE) {
        return is_hex || is(value, "none") || is(value, "currentColor") || svg_value_starts_with(value, "url(#");
    }
    return is_hex || (property != SVG_COLOR && property != SVG_STOP_COLOR);
}

static bool set(SvgStyle *style, float *opacity, SvgValue name, SvgValue value, Error *error) {
    if (is(value, "inherit")) {
        return true;
    }
    for (SvgProperty property = 0; property < SVG_PROPERTY_COUNT; property++) {
        if (is(name, property_names[property])) {
            style->values[property] = value;
            return is_readable(property, value) ||
                   fail(error, "write the colour \"%.*s\" as #rrggbb", (int)value.length, value.text);
        }
    }
    if (is(name, "opacity")) {
        *opacity = strtof(value.text, NULL);
    }
    style->hidden = style->hidden || (is(name, "display") && is(value, "none"));
    for (int i = 0; i < COUNT_OF(beyond_the_rasteriser); i++) {
        if (is(name, beyond_the_rasteriser[i].name) && !is(value, beyond_the_rasteriser[i].harmless)) {
            return fail(error, "%s cannot be drawn", beyond_the_rasteriser[i].name);
        }
    }
    return true;
}

bool svg_style_inherit(SvgStyle *style, const XmlElement *element, Error *error) {
    float opacity = 1;
    const char *declarations = "";
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        const SvgValue name = {pair[0], strlen(pair[0])};
        if (is(name, "style")) {
            declarations = pair[1];
        } else if (name.length > 2 && !set(style, &opacity, name, trimmed(pair[1], strchr(pair[1], 0)), error)) {
            return false; /* shorter names, such as `d` and `cx`, are geometry */
        }
    }
    for (const char *colon = strchr(declarations, ':'); colon; colon = strchr(declarations, ':')) {
        const char *end = colon + strcspn(colon, ";");
        if (!set(style, &opacity, trimmed(declarations, colon), trimmed(colon + 1, end), error)) {
            return false;
        }
        declarations = *end ? end + 1 : end;
    }
    style->opacity *= opacity;
    return true;
}

SvgValue svg_style_paint(const SvgStyle *style, SvgProperty property) {
    if (!is(style->values[property], "currentColor")) {
        return style->values[property];
    }
    return style->values[SVG_COLOR].length ? style->values[SVG_COLOR] : (SvgValue){"#000", 4};
}

static bool is_stroked(const SvgStyle *style) {
    return style->values[SVG_STROKE].length && !is(style->values[SVG_STROKE], "none");
}

static float number_or(SvgValue value, float unsaid) { return value.length ? strtof(value.text, NULL) : unsaid; }

float svg_style_stroke_reach(const SvgStyle *style) {
    if (!is_stroked(style)) {
        return 0;
    }
    const SvgValue *values = style->values;
    const float corner = is(values[SVG_STROKE_LINEJOIN], "round") ? 1 : number_or(values[SVG_STROKE_MITERLIMIT], 4);
    const float end = is(values[SVG_STROKE_LINECAP], "square") ? sqrtf(2) : 1;
    return number_or(values[SVG_STROKE_WIDTH], 1) / 2 * max_float(corner, end);
}

void svg_write_attribute(Bytes *out, const char *name, SvgValue value) {
    bytes_append(out, " ", 1);
    bytes_append(out, name, strlen(name));
    bytes_append(out, "=\"", 2);
    bytes_append(out, value.text, value.length);
    bytes_append(out, "\"", 1);
}

void svg_style_write(const SvgStyle *style, Bytes *out) {
    const bool stroked = is_stroked(style);
    for (SvgProperty property = 0; property < SVG_PROPERTY_COUNT; property++) {
        const bool of_stroke = property >= SVG_STROKE && property <= SVG_STROKE_DASHOFFSET;
        if (style->values[property].length && property != SVG_COLOR && (stroked || !of_stroke)) {
            svg_write_attribute(out, property_names[property], svg_style_paint(style, property));
        }
    }
    if (style->opacity < 1) {
        bytes_format(out, " opacity=\"%g\"", (double)style->opacity);
    }
}
