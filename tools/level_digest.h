/* A hash of all in a built-in level's XML that play could depend on, by which a test notices that a released level has
 * changed. Spacing and comments are left out, and so are the map's own properties: its look and its medal times. */
#pragma once

#include "base/hash.h"
#include "base/xml.h"
#include "core/level.h"

static inline uint64_t digest_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = (unsigned char)*text > ' ' ? hash_mix(hash, (unsigned char)*text) : hash;
    }
    return hash_mix(hash, 0);
}

static inline uint64_t digest_element(uint64_t hash, const XmlElement *element) {
    hash = digest_text(digest_text(hash, element->name), bytes_text(&element->text));
    for (const char *const *word = element->attributes; *word; word++) {
        hash = digest_text(hash, *word);
    }
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        hash = element->parent || !xml_is(child, "properties") ? digest_element(hash, child) : hash;
    }
    return hash;
}

/* 0 for a mode. */
static inline uint64_t level_digest(const Level *level) {
    const Bytes *text = &level->source.files[0].content;
    XmlDocument document = xml_read(bytes_text(text), text->size);
    const uint64_t digest = document.root ? digest_element(0, document.root) : 0;
    xml_free(&document);
    return digest;
}
