/* XML as a tree, read by expat. Names of elements and attributes are matched without regard to case. */
#pragma once

#include "base/bytes.h"
#include "base/parse_budget.h"

enum { XML_MAX_TAG_MEGABYTES = 1 };

typedef struct XmlElement XmlElement;
struct XmlElement {
    const char *name;
    const char *const *attributes; /* name, value, name, value, ..., NULL */
    Bytes text;
    int line;
    bool closed; /* its end tag was read */
    XmlElement *parent, *first_child, *last_child, *next;
};

typedef struct {
    XmlElement *root; /* after a fault, all that came before it; may be NULL */
    Bytes comments;   /* as XML, each on a line of its own */
    bool has_asides;  /* comments, processing instructions or a DOCTYPE, which are not in the tree */
    bool well_formed;
    bool whole; /* nothing is missing from the tree: its only fault, if any, is that end tags were left out */
    int fault_line;
    Error fault;
} XmlDocument;

/* Takes UTF-8, whatever the file declares, or UTF-16. It reads no other file, and refuses a DOCTYPE that declares
 * anything. */
XmlDocument xml_read(const char *data, size_t size);
XmlDocument xml_read_within(const char *data, size_t size, ParseBudget *budget);
void xml_free(XmlDocument *document);

bool xml_is(const XmlElement *element, const char *name);

/* NULL if absent. */
const char *xml_attribute(const XmlElement *element, const char *name);

/* Appends ` name="value"`, escaped so that it reads back the same. */
void xml_write_attribute(Bytes *out, const char *name, const char *value);
void xml_write_text(Bytes *out, const char *text);
