#include "games/stickman/rules/tiled/files.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/level_packing.h"

#include <string.h>

/* Earlier rules took any JSON without a type for whatever the map said it was. */
enum { REFUSES_STRANGERS_SINCE = 3 };

typedef enum { FILE_MAP, FILE_TILESET, FILE_TEMPLATE } FileKind;
static const char *const root_names[] = {"map", "tileset", "template"};

static const TiledFile *open_reference(TiledFiles *files, const TiledFile *from, TiledNode node, FileKind kind);

const char *tiled_class_of(TiledNode node) {
    const char *name = tiled_text(node, "class");
    return *name ? name : tiled_text(node, "type");
}

static int compare_ids(const void *a, const void *b) {
    const TiledTileClass *first = a, *second = b;
    return (first->id > second->id) - (first->id < second->id);
}

static Vec2 read_anchor(TiledNode node) {
    static const char *const alignments[] = {"topleft", "top",        "topright", "left",        "center",
                                             "right",   "bottomleft", "bottom",   "bottomright", NULL};
    const int place = text_find(alignments, tiled_text(node, "objectalignment"));
    const int column = place % 3, row = place / 3;
    return place < 0 ? vec(0, 1) : vec((float)column / 2, (float)row / 2);
}

static const TiledTileset *read_tileset(TiledFault *fault, TiledFile *file, TiledNode node) {
    TiledTileset *tileset = &file->tilesets[file->tileset_count++];
    tileset->anchor = read_anchor(node);
    int capacity = 0;
    for (TiledNode tile = tiled_first(node, "tile", "tiles"); tiled_exists(tile); tile = tiled_next(tile, "tile")) {
        if (*tiled_class_of(tile)) {
            tileset->classes = reserve(tileset->classes, &capacity, tileset->class_count + 1, sizeof(TiledTileClass));
            tileset->classes[tileset->class_count++] =
                (TiledTileClass){(uint32_t)tiled_integer(fault, tile, "id", 0, INT32_MAX), tiled_class_of(tile)};
        }
    }
    if (tileset->classes) {
        qsort(tileset->classes, (size_t)tileset->class_count, sizeof(TiledTileClass), compare_ids);
    }
    return tileset;
}

static void use_tileset(TiledFiles *files, TiledFile *file, TiledNode node) {
    if (file->use_count == TILED_MAX_TILESETS) {
        tiled_fail(&files->fault, node, tr("more than %d tilesets"), TILED_MAX_TILESETS);
        return;
    }
    TiledTilesetUse use = {.first_id = (uint32_t)tiled_integer(&files->fault, node, "firstgid", 1, INT32_MAX)};
    if (tiled_has(node, "source")) {
        const TiledFile *external = open_reference(files, file, node, FILE_TILESET);
        use.tileset = external ? &external->tilesets[0] : NULL;
    } else {
        use.tileset = read_tileset(&files->fault, file, node);
    }
    file->uses[file->use_count++] = use;
}

static void read_tilesets(TiledFiles *files, TiledFile *file, FileKind kind) {
    if (kind == FILE_TILESET) {
        read_tileset(&files->fault, file, file->root);
        return;
    }
    TiledNode node =
        kind == FILE_MAP ? tiled_first(file->root, "tileset", "tilesets") : tiled_child(file->root, "tileset");
    while (tiled_exists(node) && !files->fault.found) {
        use_tileset(files, file, node);
        node = kind == FILE_MAP ? tiled_next(node, "tileset") : (TiledNode){0};
    }
}

static bool is_json(const char *data, size_t size) {
    const char *brace = memchr(data, '{', size), *angle = memchr(data, '<', size);
    return brace && (!angle || brace < angle);
}

static bool has_root(const TiledFile *file, FileKind kind) {
    if (file->root.xml) {
        return xml_is(file->root.xml, root_names[kind]);
    }
    return !tiled_has(file->root, "type") || text_alike(tiled_text(file->root, "type"), root_names[kind]);
}

/* JSON that gives no type and lacks the marks of its kind. Tilesets from before Tiled 1.0 have no type. */
static bool is_stranger(const TiledFile *file, FileKind kind) {
    const TiledNode root = file->root;
    const bool like_a_tileset =
        tiled_has(root, "tilewidth") && tiled_has(root, "tileheight") && !tiled_has(root, "layers");
    return root.json && kind != FILE_MAP && !tiled_has(root, "type") && !(kind == FILE_TILESET && like_a_tileset);
}

static void require_root(TiledFiles *files, const TiledFile *file, FileKind kind) {
    if (!has_root(file, kind) || (is_stranger(file, kind) && files->source->version >= REFUSES_STRANGERS_SINCE)) {
        tiled_fail(&files->fault, file->root, tr("not a Tiled file of the kind '%s'"), root_names[kind]);
    }
}

static const TiledFile *parse(TiledFiles *files, const LevelFile *origin, const char *data, size_t size,
                              FileKind kind) {
    TiledFault *fault = &files->fault;
    TiledFile *file = files->open[files->open_count++] = allocate(sizeof *file);
    file->file = origin;
    if (is_json(data, size)) {
        file->root.json = file->json = json_parse_within(data, size, &files->budget, &fault->line, &fault->cause);
        fault->found = !file->json;
    } else {
        file->xml = xml_read_within(data, size, &files->budget);
        file->root.xml = file->xml.root;
        *fault = (TiledFault){!file->xml.well_formed, file->xml.fault_line, file->xml.fault};
    }
    require_root(files, file, kind);
    file->is_stranger = is_stranger(file, kind);
    if (!fault->found) {
        read_tilesets(files, file, kind);
    }
    return file;
}

static const TiledFile *open_once(TiledFiles *files, const LevelFile *origin, FileKind kind) {
    for (int i = 0; i < files->open_count; i++) {
        if (files->open[i]->file == origin) {
            require_root(files, files->open[i], kind);
            return files->open[i];
        }
    }
    return origin ? parse(files, origin, bytes_text(&origin->content), origin->content.size, kind)
                  : parse(files, NULL, files->shipped_tileset->data, files->shipped_tileset->size, kind);
}

static const TiledFile *open_reference(TiledFiles *files, const TiledFile *from, TiledNode node, FileKind kind) {
    TiledFault *fault = &files->fault;
    const char *path = tiled_text(node, kind == FILE_TEMPLATE ? "template" : "source");
    const bool shipped = files->source->index >= 0 && kind == FILE_TILESET;
    Error error = {0};
    const LevelFile *origin = shipped ? NULL : level_source_open(files->source, from->file, path, &error);
    if (!shipped && !origin) {
        tiled_fail(fault, node, kind == FILE_TEMPLATE ? tr("missing template: %s") : tr("missing tileset: %s"),
                   error.message);
    }
    if (fault->found) {
        return NULL;
    }
    const TiledFile *file = open_once(files, origin, kind);
    if (fault->found) {
        fail_in(&fault->cause, path, fault->line);
        fault->line = tiled_line(node);
        return NULL;
    }
    return file;
}

const TiledFile *tiled_open_map(TiledFiles *files) {
    const TiledFile *file = open_once(files, &files->source->files[0], FILE_MAP);
    return files->fault.found ? NULL : file;
}

const TiledFile *tiled_open_template(TiledFiles *files, const TiledFile *from, TiledNode object) {
    return open_reference(files, from, object, FILE_TEMPLATE);
}

void tiled_pack_files(const TiledFiles *files) {
    static const char *const references[] = {"source", "template", NULL};
    static const char *const cells_and_signs[] = {"data", "chunk", "text", NULL};
    static const char *const pictures[] = {"image", NULL};
    static const char *const taken_from_strangers[] = {"tiles", "objectalignment", "tileset", "object", NULL};
    level_pack_paths(files->source);
    for (int i = 0; i < files->open_count; i++) {
        const TiledFile *file = files->open[i];
        const Packing packing = {references, cells_and_signs, pictures,
                                 file->is_stranger ? taken_from_strangers : NULL};
        if (file->json) {
            level_pack_json(files->source, file->file, file->json, packing);
        } else {
            level_pack_xml(files->source, file->file, &file->xml, packing);
        }
    }
}

void tiled_close_files(TiledFiles *files) {
    for (int i = 0; i < files->open_count; i++) {
        TiledFile *file = files->open[i];
        for (int t = 0; t < file->tileset_count; t++) {
            free(file->tilesets[t].classes);
        }
        xml_free(&file->xml);
        cJSON_Delete(file->json);
        free(file);
    }
    files->open_count = 0;
}

TiledTile tiled_find_tile(const TiledFile *file, uint32_t id) {
    TiledTilesetUse use = {0};
    for (int i = 0; i < file->use_count; i++) {
        if (file->uses[i].first_id <= id && file->uses[i].first_id > use.first_id) {
            use = file->uses[i];
        }
    }
    const TiledTileClass wanted = {.id = id - use.first_id}, *found = NULL;
    if (use.tileset && use.tileset->classes) {
        found = bsearch(&wanted, use.tileset->classes, (size_t)use.tileset->class_count, sizeof wanted, compare_ids);
    }
    return (TiledTile){use.tileset, found ? found->class_name : ""};
}
