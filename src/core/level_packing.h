/* A level gets passed around inside saves and replays, and editors write paths all over it: to the files that it needs,
 * to pictures, to whatever a property names. The copy that travels has none. Its files lie side by side, any other text
 * with a slash in it is blanked, and comments are left out. */
#pragma once

#include "base/xml.h"
#include "core/level_source.h"

/* What a format calls things. Each list is ended by NULL, or is NULL. */
typedef struct {
    const char *const *references; /* attributes or members that may name another of the level's files */
    const char *const *contents;   /* elements or members whose text play needs, slashes and all */
    const char *const *pictures;   /* elements that are emptied */
    const char *const *only;       /* the members of a JSON file's root that travel; NULL for all */
} Packing;

/* Gives each file from another folder its `packed_path`. This comes first. */
void level_pack_paths(LevelSource *source);

/* These fill in the file's `packed`, unless it can travel as it is. */
void level_pack_xml(LevelSource *source, const LevelFile *file, const XmlDocument *document, Packing packing);
void level_pack_json(LevelSource *source, const LevelFile *file, const cJSON *root, Packing packing);
