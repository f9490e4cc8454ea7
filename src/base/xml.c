#include "base/xml.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    XmlDocument document;
    XmlElement *open;
    int depth, count;
    bool stopped;
} Reader;

/* The element, its attribute list and their strings share one allocation. */
static XmlElement *new_element(const char *name, const char **attributes) {
    size_t count = 0;
    size_t text_size = strlen(name) + 1;
    for (; attributes[count]; count++) {
        text_size += strlen(attributes[count]) + 1;
    }
    XmlElement *element = allocate(sizeof *element + (count + 1) * sizeof(char *) + text_size);
    const char **list = (const char **)(element + 1);
    char *text = (char *)(list + count + 1);
    for (size_t i = 0; i <= count; i++) {
        const char *source = i < count ? attributes[i] : name;
        *(i < count ? &list[i] : &element->name) = memcpy(text, source, strlen(source) + 1);
        text += strlen(source) + 1;
    }
    element->attributes = list;
    return element;
}

static void stop(Reader *reader) {
    reader->stopped = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    if (++reader->depth > XML_MAX_DEPTH) {
        fail(&reader->document.fault, tr("elements are nested more than %d deep"), XML_MAX_DEPTH);
        stop(reader);
        return;
    }
    if (++reader->count > XML_MAX_ELEMENTS) {
        fail(&reader->document.fault, tr("more than %d elements"), XML_MAX_ELEMENTS);
        stop(reader);
        return;
    }
    XmlElement *element = new_element(name, attributes);
    XmlElement *parent = reader->open;
    element->line = (int)XML_GetCurrentLineNumber(reader->parser);
    element->parent = parent;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    } else {
        reader->document.root = element;
    }
    reader->open = element;
}

static void on_end(void *context, const char *name) {
    (void)name;
    Reader *reader = context;
    if (!reader->stopped) {
        reader->open->closed = true;
        reader->open = reader->open->parent;
        reader->depth--;
    }
}

static void on_text(void *context, const char *text, int length) {
    const Reader *reader = context;
    bytes_append(&reader->open->text, text, (size_t)length);
}

static void on_comment(void *context, const char *text) {
    Bytes *comments = &((Reader *)context)->document.comments;
    bytes_append(comments, "<!--", 4);
    bytes_append(comments, text, strlen(text));
    bytes_append(comments, "-->\n", 4);
}

XmlDocument xml_read(const char *data, size_t size) {
    Reader reader = {.parser = XML_ParserCreate("UTF-8")};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetCommentHandler(reader.parser, on_comment);
    reader.document.well_formed = XML_Parse(reader.parser, data, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!reader.document.well_formed) {
        reader.document.fault_line = (int)XML_GetCurrentLineNumber(reader.parser);
        if (!reader.stopped) {
            fail(&reader.document.fault, tr("not well-formed XML: %s"),
                 XML_ErrorString(XML_GetErrorCode(reader.parser)));
        }
    }
    XML_ParserFree(reader.parser);
    return reader.document;
}

static void free_elements(XmlElement *element) {
    while (element) {
        XmlElement *next = element->next;
        free_elements(element->first_child);
        bytes_free(&element->text);
        free(element);
        element = next;
    }
}

void xml_free(XmlDocument *document) {
    free_elements(document->root);
    bytes_free(&document->comments);
    document->root = NULL;
}

bool xml_is(const XmlElement *element, const char *name) { return element && text_alike(element->name, name); }

const char *xml_attribute(const XmlElement *element, const char *name) {
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        if (text_alike(pair[0], name)) {
            return pair[1];
        }
    }
    return NULL;
}

const XmlElement *xml_child(const XmlElement *element, const char *name) {
    const XmlElement *child = element->first_child;
    while (child && !xml_is(child, name)) {
        child = child->next;
    }
    return child;
}

void xml_write_attribute(Bytes *out, const char *name, const char *value) {
    bytes_format(out, " %s=\"", name);
    while (*value) {
        const size_t plain = strcspn(value, "<&\"\t\n\r");
        bytes_append(out, value, plain);
        value += plain;
        if (*value) {
            bytes_format(out, "&#%d;", *value++);
        }
    }
    bytes_append(out, "\"", 1);
}
