/* How a shape is painted: what it says itself, as attributes or in `style=`, over what it inherits. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/xml.h"

typedef enum {
    SVG_FILL,
    SVG_FILL_OPACITY,
    SVG_FILL_RULE,
    SVG_STROKE,
    SVG_STROKE_WIDTH,
    SVG_STROKE_OPACITY,
    SVG_STROKE_LINECAP,
    SVG_STROKE_LINEJOIN,
    SVG_STROKE_MITERLIMIT,
    SVG_STROKE_DASHARRAY,
    SVG_STROKE_DASHOFFSET,
    SVG_COLOR,
    SVG_STOP_COLOR,
    SVG_STOP_OPACITY,
    SVG_PROPERTY_COUNT
} SvgProperty;

/* A piece of an XML document's text. */
typedef struct {
    const char *text;
    size_t length;
} SvgValue;

typedef struct {
    SvgValue values[SVG_PROPERTY_COUNT]; /* of length 0 where nothing has been said */
    float opacity;
    bool hidden;
} SvgStyle;

/* Lays the element's own properties over `style`. Fails on one that the rasteriser would ignore or misread. */
bool svg_style_inherit(SvgStyle *style, const XmlElement *element, Error *error);

/* The colour or the `url(#gradient)` of SVG_FILL or SVG_STROKE, with `currentColor` looked up. */
SvgValue svg_style_paint(const SvgStyle *style, SvgProperty property);

/* The farthest that its stroke can lie from a shape's outline. */
float svg_style_stroke_reach(const SvgStyle *style);

/* As attributes. */
void svg_style_write(const SvgStyle *style, Bytes *out);

bool svg_value_starts_with(SvgValue value, const char *start);

/* Appends ` name="value"`. */
void svg_write_attribute(Bytes *out, const char *name, SvgValue value);
