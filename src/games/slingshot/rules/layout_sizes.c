#include "games/slingshot/rules/layout_sizes.h"

#include "games/slingshot/rules/layout_additions.h"

#include <string.h>

static bool is_added_type(const char *type) {
    bool added = text_find(sling_bird_types, type) >= SCIENCE_BIRDS_BIRD_COUNT;
    for (Shape shape = SCIENCE_BIRDS_SHAPE_COUNT; shape < SHAPE_COUNT; shape++) {
        added = added || text_alike(sling_shapes[shape].type, type);
    }
    return added;
}

static bool has_additions(const XmlElement *element) {
    const char *type = xml_attribute(element, "type");
    bool found = sling_added_element(element->name) || (type && is_added_type(type));
    for (const XmlElement *child = element->first_child; child && !found; child = child->next) {
        found = has_additions(child);
    }
    return found;
}

/* Zero bytes are passed over, and any line end will do, so that it is known however it was saved. */
static bool is_in_recess_hand(const char *data, size_t size) {
    Bytes text = {0};
    for (size_t i = 0; i < size; i++) {
        bytes_append(&text, data[i] == '\r' ? "\n" : data + i, data[i] != 0);
    }
    const char *declaration = strstr(bytes_text(&text), RECESS_DECLARATION);
    const bool known = declaration && strstr(declaration, "\n  <Birds") && strstr(declaration, "\n  <GameObjects");
    bytes_free(&text);
    return known;
}

Sizes sling_guess_sizes(const XmlElement *root, const char *data, size_t size) {
    return has_additions(root) || is_in_recess_hand(data, size) ? SIZES_RECESS : SIZES_SCIENCE_BIRDS;
}
