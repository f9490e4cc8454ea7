#include "games/stickman/rules/tiled/packing.h"

#include "base/memory.h"
#include "base/text.h"

#include <float.h>
#include <string.h>

/* Not empty, so that a name or a class still counts as given. */
static const char blank[] = "_";

static const char *const references[] = {"source", "template", NULL};
/* Cells in base64 and the words on a sign, in which a slash is no part of a path. */
static const char *const contents[] = {"data", "chunk", "text", NULL};

/* Goes through a file twice: with no `out` to see whether anything has to change, and only then to write it. */
typedef struct {
    const LevelSource *source;
    const TiledFile *file;
    Bytes *out;
    bool changed;
} Packer;

static bool has_slash(const char *text) { return strpbrk(text, "/\\") != NULL; }

static void put(Packer *packer, const char *text) {
    if (packer->out) {
        bytes_append(packer->out, text, strlen(text));
    }
}

static const char *packed_value(Packer *packer, const char *name, const char *value) {
    const LevelFile *target =
        text_find(references, name) >= 0 ? level_source_find(packer->source, packer->file->file, value) : NULL;
    const char *packed = target ? level_file_packed_path(target) : has_slash(value) ? blank : value;
    packer->changed |= !text_equal(packed, value);
    return packed;
}

static void pack_xml(Packer *packer, const XmlElement *element) {
    const char *text = bytes_text(&element->text);
    if (xml_is(element->parent, "image")) {
        packer->changed = true;
        return;
    }
    put(packer, "<");
    put(packer, element->name);
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        const char *value = packed_value(packer, pair[0], pair[1]);
        if (packer->out) {
            xml_write_attribute(packer->out, pair[0], value);
        }
    }
    put(packer, ">");
    text = text_find(contents, element->name) >= 0 ? text : packed_value(packer, "", text);
    if (packer->out) {
        xml_write_text(packer->out, text);
    }
    for (const XmlElement *child = element->first_child; child; child = child->next) {
        pack_xml(packer, child);
    }
    put(packer, "</");
    put(packer, element->name);
    put(packer, ">");
}

static void put_json_text(Packer *packer, const char *text) {
    if (packer->out) {
        char *quoted = cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = (char *)text});
        put(packer, quoted);
        cJSON_free(quoted);
    }
}

/* Of a file that is no tileset or template, only what the reader took from it travels. */
static bool travels(Packer *packer, const cJSON *parent, const cJSON *member) {
    static const char *const taken[] = {"tiles", "objectalignment", "tileset", "object", NULL};
    const bool kept = !packer->file->is_stranger || parent != packer->file->json ||
                      (member->string && text_find(taken, member->string) >= 0);
    packer->changed |= !kept;
    return kept;
}

static void pack_json(Packer *packer, const cJSON *json, bool in_properties) {
    const char *name = json->string ? json->string : "";
    if (cJSON_IsString(json)) {
        const bool is_content = !in_properties && text_find(contents, name) >= 0;
        put_json_text(packer, is_content ? json->valuestring : packed_value(packer, name, json->valuestring));
    } else if (cJSON_IsNumber(json) && packer->out) {
        /* cJSON's own printing may lose the last bit. */
        bytes_format(packer->out, "%.17g", fmin(fmax(json->valuedouble, -DBL_MAX), DBL_MAX));
    } else if (cJSON_IsObject(json) || cJSON_IsArray(json)) {
        put(packer, cJSON_IsObject(json) ? "{" : "[");
        const char *comma = "";
        for (const cJSON *member = json->child; member; member = member->next) {
            if (travels(packer, json, member)) {
                put(packer, comma);
                comma = ",";
                if (member->string) {
                    put_json_text(packer, packed_value(packer, "", member->string));
                    put(packer, ":");
                }
                pack_json(packer, member, in_properties || text_alike(name, "properties"));
            }
        }
        put(packer, cJSON_IsObject(json) ? "}" : "]");
    } else {
        put(packer, cJSON_IsTrue(json) ? "true" : cJSON_IsFalse(json) ? "false" : "null");
    }
}

static void pack_root(Packer *packer) {
    const TiledFile *file = packer->file;
    if (file->json) {
        pack_json(packer, file->json, false);
    } else {
        packer->changed |= file->xml.has_asides;
        pack_xml(packer, file->xml.root);
    }
}

/* A file from another folder gets a number before its name. */
static void move_beside_the_map(LevelSource *source, LevelFile *file) {
    for (int number = 1; has_slash(level_file_packed_path(file)); number++) {
        const Phrase name = phrase("%d-%s", number, level_bare_name(file->path));
        bool taken = false;
        for (int i = 0; i < source->file_count; i++) {
            taken |= text_equal(level_file_packed_path(&source->files[i]), name.text);
        }
        file->packed_path = taken ? NULL : duplicate_text(name.text);
    }
}

void tiled_pack_files(const TiledFiles *files) {
    LevelSource *source = files->source;
    for (int i = 0; i < source->file_count; i++) {
        move_beside_the_map(source, &source->files[i]);
    }
    for (int i = 0; i < files->open_count; i++) {
        Packer packer = {source, .file = files->open[i]};
        pack_root(&packer);
        if (packer.changed) {
            packer.out = &source->files[packer.file->file - source->files].packed;
            pack_root(&packer);
        }
    }
}
