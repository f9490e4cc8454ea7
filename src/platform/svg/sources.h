/* The files that one picture is read from: its own, and those that it links to. */
#pragma once

#include "base/asset.h"
#include "base/error.h"
#include "base/xml.h"

typedef struct {
    const Asset *file;
    const XmlElement *element;
} SvgNode;

typedef struct SvgSource SvgSource;

/* Starts as {0}. */
typedef struct {
    SvgSource *first;
} SvgSources;

/* Each file is parsed once. */
bool svg_sources_open(SvgSources *sources, const Asset *file, SvgNode *root, Error *error);

/* `link` is "#palm", or "../plants.svg#palm" with a path that starts from the folder of `from`. */
bool svg_sources_find(SvgSources *sources, const Asset *from, const char *link, SvgNode *found, Error *error);

void svg_sources_free(SvgSources *sources);

/* NULL if absent. Unlike xml_attribute it minds case, as SVG does. */
const char *svg_attribute(const XmlElement *element, const char *name);
