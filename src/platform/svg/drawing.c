#include "platform/svg/drawing.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/svg/sources.h"
#include "platform/svg/style.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    const Asset *picture;
    Drawing *drawing;
    SvgSources sources;
    Bytes transforms; /* of the element being read and all that it is inside, outermost first */
    int depth, gradient_count;
    Error *error;
} Reader;

/* Each with the attributes that give its geometry. */
static const char *const shape_kinds[][8] = {
    {"path", "d"},
    {"rect", "x", "y", "width", "height", "rx", "ry"},
    {"circle", "cx", "cy", "r"},
    {"ellipse", "cx", "cy", "rx", "ry"},
    {"line", "x1", "y1", "x2", "y2"},
    {"polyline", "points"},
    {"polygon", "points"},
};

static const char *const gradient_attributes[] = {
    "gradientUnits", "gradientTransform", "x1", "y1", "x2", "y2", "cx", "cy", "r", NULL};

static bool is_among(const char *name, const char *const *names) {
    while (*names && !text_equal(*names, name)) {
        names++;
    }
    return *names != NULL;
}

static bool blame(Reader *reader, SvgNode node) { return fail_in(reader->error, node.file->name, node.element->line); }

static void append(Bytes *out, const char *text) { bytes_append(out, text, strlen(text)); }

static void copy_attributes(Bytes *out, const XmlElement *element, const char *const *names) {
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        if (is_among(pair[0], names)) {
            svg_write_attribute(out, pair[0], (SvgValue){pair[1], strlen(pair[1])});
        }
    }
}

/* NULL if it has none. */
static const char *link_of(const XmlElement *element) {
    const char *link = svg_attribute(element, "href");
    return link ? link : svg_attribute(element, "xlink:href");
}

static bool follow(Reader *reader, SvgNode from, const char *link, SvgNode *target) {
    return svg_sources_find(&reader->sources, from.file, link, target, reader->error) || blame(reader, from);
}

static bool write_stops(Reader *reader, SvgNode gradient) {
    Bytes *out = &reader->drawing->text;
    for (const XmlElement *stop = gradient.element->first_child; stop; stop = stop->next) {
        SvgStyle style = {.opacity = 1};
        if (!svg_style_inherit(&style, stop, reader->error)) {
            return blame(reader, (SvgNode){gradient.file, stop});
        }
        append(out, "<stop");
        copy_attributes(out, stop, (const char *const[]){"offset", NULL});
        svg_style_write(&style, out);
        append(out, "/>");
    }
    return true;
}

/* Inkscape keeps a gradient's place in one element and its stops in another, to which the first links. */
static bool write_gradient(Reader *reader, SvgNode gradient) {
    const XmlElement *element = gradient.element;
    SvgNode stops = gradient;
    if (!element->first_child && link_of(element) && !follow(reader, gradient, link_of(element), &stops)) {
        return false;
    }
    const bool has_two_stops = stops.element->first_child != stops.element->last_child;
    const char *units = svg_attribute(element, "gradientUnits");
    const char *spread = svg_attribute(element, "spreadMethod");
    if (!text_ends_with(element->name, "Gradient") || !has_two_stops || !units ||
        !text_equal(units, "userSpaceOnUse") || (spread && !text_equal(spread, "pad"))) {
        fail(reader->error, "a paint must be a gradient of two or more stops, in userSpaceOnUse units, not repeated");
        return blame(reader, gradient);
    }
    Bytes *out = &reader->drawing->text;
    bytes_format(out, "<%s id=\"%d\"", element->name, ++reader->gradient_count);
    copy_attributes(out, element, gradient_attributes);
    append(out, ">");
    const bool written = write_stops(reader, stops);
    bytes_format(out, "</%s>", element->name);
    return written;
}

/* As in Inkscape, a part from another file takes the picture's own paint of that name, if there is one. */
static bool find_paint(Reader *reader, SvgNode shape, const char *link, SvgNode *gradient) {
    Error not_its_own;
    return svg_sources_find(&reader->sources, reader->picture, link, gradient, &not_its_own) ||
           follow(reader, shape, link, gradient);
}

/* A gradient with one stop is a colour with a name. */
static bool is_swatch(const XmlElement *gradient) {
    return text_equal(gradient->name, "linearGradient") && gradient->first_child && !gradient->first_child->next;
}

static bool read_swatch(Reader *reader, SvgNode stop, SvgValue *paint) {
    SvgStyle style = {0};
    if (!svg_style_inherit(&style, stop.element, reader->error)) {
        return blame(reader, stop);
    }
    const SvgValue opacity = style.values[SVG_STOP_OPACITY];
    *paint = style.values[SVG_STOP_COLOR];
    if (!paint->length || (opacity.length && strtof(opacity.text, NULL) < 1)) {
        fail(reader->error, "a swatch must be one solid colour");
        return blame(reader, stop);
    }
    return true;
}

/* A gradient is copied in front of each shape that it paints, under a number, as two files may use one name. */
static bool write_paint(Reader *reader, SvgNode shape, SvgValue *paint, Phrase *renamed) {
    if (!svg_value_starts_with(*paint, "url(")) {
        return true;
    }
    const char *link = paint->text + strlen("url(");
    SvgNode gradient;
    if (!find_paint(reader, shape, phrase("%.*s", (int)strcspn(link, ")"), link).text, &gradient)) {
        return false;
    }
    if (is_swatch(gradient.element)) {
        return read_swatch(reader, (SvgNode){gradient.file, gradient.element->first_child}, paint);
    }
    *renamed = phrase("url(#%d)", reader->gradient_count + 1);
    *paint = (SvgValue){renamed->text, strlen(renamed->text)};
    return write_gradient(reader, gradient);
}

static bool write_shape(Reader *reader, SvgNode shape, const char *const *geometry, SvgStyle style) {
    Drawing *drawing = reader->drawing;
    Bytes *out = &drawing->text;
    DrawingShape written = {.start = out->size, .stroke_reach = svg_style_stroke_reach(&style)};
    Phrase fill;
    Phrase stroke;
    if (!write_paint(reader, shape, &style.values[SVG_FILL], &fill) ||
        !write_paint(reader, shape, &style.values[SVG_STROKE], &stroke)) {
        return false;
    }
    append(out, "<");
    append(out, shape.element->name);
    svg_style_write(&style, out);
    if (reader->transforms.size) {
        written.transform = out->size + strlen(" transform=\"");
        svg_write_attribute(out, "transform", (SvgValue){reader->transforms.data, reader->transforms.size});
    }
    if (text_equal(geometry[0], "d") && svg_attribute(shape.element, "d")) {
        written.path_data = out->size + strlen(" d=\"");
    }
    copy_attributes(out, shape.element, geometry);
    append(out, "/>");
    written.end = out->size;
    drawing->shapes = reserve(drawing->shapes, &drawing->shape_capacity, drawing->shape_count + 1, sizeof written);
    drawing->shapes[drawing->shape_count++] = written;
    return true;
}

static bool read_element(Reader *reader, SvgNode node, SvgStyle style);

static bool read_use(Reader *reader, SvgNode use, const SvgStyle *style) {
    const char *x = svg_attribute(use.element, "x");
    const char *y = svg_attribute(use.element, "y");
    if (x || y) {
        const char *const pieces[] = {"translate(", x ? x : "0", " ", y ? y : "0", ")"};
        for (int i = 0; i < COUNT_OF(pieces); i++) {
            append(&reader->transforms, pieces[i]);
        }
    }
    const char *link = link_of(use.element);
    SvgNode original;
    return follow(reader, use, link ? link : "", &original) && read_element(reader, original, *style);
}

/* Names with a colon are an editor's own. */
static bool is_drawn_in_place(const XmlElement *element) {
    static const char *const others[] = {"defs", "symbol",   "linearGradient", "radialGradient",
                                         "desc", "metadata", "title",          NULL};
    return !strchr(element->name, ':') && !is_among(element->name, others);
}

static bool read_content(Reader *reader, SvgNode node, const SvgStyle *style) {
    const XmlElement *element = node.element;
    for (int i = 0; i < COUNT_OF(shape_kinds); i++) {
        if (text_equal(element->name, shape_kinds[i][0])) {
            return write_shape(reader, node, shape_kinds[i] + 1, *style);
        }
    }
    if (text_equal(element->name, "use")) {
        return read_use(reader, node, style);
    }
    const bool is_plain_symbol = text_equal(element->name, "symbol") && !svg_attribute(element, "viewBox");
    if (reader->depth > 1 && !text_equal(element->name, "g") && !is_plain_symbol) {
        fail(reader->error, "<%s> cannot be drawn", element->name);
        return blame(reader, node);
    }
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        if (is_drawn_in_place(child) && !read_element(reader, (SvgNode){node.file, child}, *style)) {
            return false;
        }
    }
    return true;
}

static bool read_element(Reader *reader, SvgNode node, SvgStyle style) {
    if (reader->depth == MAX_DEPTH) {
        fail(reader->error, "something is used inside itself");
        return blame(reader, node);
    }
    if (!svg_style_inherit(&style, node.element, reader->error)) {
        return blame(reader, node);
    }
    const size_t outer_transforms = reader->transforms.size;
    const char *transform = svg_attribute(node.element, "transform");
    if (transform) {
        append(&reader->transforms, transform);
    }
    reader->depth++;
    const bool read = style.hidden || read_content(reader, node, &style);
    reader->depth--;
    reader->transforms.size = outer_transforms;
    return read;
}

Rect drawing_box(const Asset *art) {
    const char attribute[] = "viewBox=";
    const char *found = strstr(art->data, attribute);
    const char *next = found ? found + sizeof attribute : "";
    float numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtof(next + strspn(next, ", "), &end);
        next = end;
    }
    return rect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

bool drawing_read(Drawing *drawing, const Asset *art, Error *error) {
    *drawing = (Drawing){.box = drawing_box(art)};
    Reader reader = {.picture = art, .drawing = drawing, .error = error};
    SvgNode root;
    bool read = svg_sources_open(&reader.sources, art, &root, error);
    if (read && !(drawing->box.w > 0 && drawing->box.h > 0)) {
        fail(error, "<svg> needs a viewBox");
        read = blame(&reader, root);
    }
    read = read && read_element(&reader, root, (SvgStyle){.opacity = 1});
    svg_sources_free(&reader.sources);
    bytes_free(&reader.transforms);
    return read;
}

Vec2 drawing_turned_size(Vec2 size, float turn) {
    const Vec2 axis = vec_polar(turn, 1);
    return vec(size.x * fabsf(axis.x) + size.y * fabsf(axis.y), size.x * fabsf(axis.y) + size.y * fabsf(axis.x));
}

/* SDL_image would keep the aspect ratio, and leave tiles a part-filled last row; a size of its own does not. */
Bytes drawing_as_svg(const Drawing *drawing, Framing framing) {
    Rect box = drawing->box;
    const Vec2 centre = rect_centre(box);
    if (framing.turn != 0) {
        const Vec2 size = drawing_turned_size(vec(box.w, box.h), framing.turn);
        box = rect(centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y);
    }
    Bytes svg = {0};
    bytes_format(&svg, "<svg viewBox=\"%g %g %g %g\" width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\"",
                 (double)box.x, (double)box.y, (double)box.w, (double)box.h, framing.width, framing.height);
    if (framing.turn != 0) {
        bytes_format(&svg, " transform=\"rotate(%g %g %g)\"", (double)(framing.turn * 180 / PI), (double)centre.x,
                     (double)centre.y);
    }
    append(&svg, ">");
    append(&svg, bytes_text(&drawing->text));
    append(&svg, "</svg>");
    return svg;
}

void drawing_free(Drawing *drawing) {
    bytes_free(&drawing->text);
    free(drawing->shapes);
    *drawing = (Drawing){0};
}
