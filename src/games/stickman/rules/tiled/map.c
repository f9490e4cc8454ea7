#include "games/stickman/rules/tiled/map.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/stickman/rules/tiled/cells.h"

enum { FARTHEST_CHUNK = 1000000 };

static void read_patch(TiledMap *map, TiledPatch patch, TiledNode format, TiledNode sized) {
    TiledFault *fault = &map->files.fault;
    patch.columns = (int)tiled_integer(fault, sized, "width", 1, TILED_MAX_SIDE);
    patch.rows = (int)tiled_integer(fault, sized, "height", 1, TILED_MAX_SIDE);
    const int count = patch.columns * patch.rows;
    if (count > TILED_MAX_CELLS - map->cell_count) {
        tiled_fail(fault, sized, tr("the layers have more than %d cells in all"), TILED_MAX_CELLS);
    }
    if (fault->found) {
        return;
    }
    map->cell_count += count;
    patch.ids = allocate((size_t)count * sizeof *patch.ids);
    tiled_read_cells(fault, format, patch.node, patch.ids, count);
    for (int i = 0; i < count; i++) {
        map->tile_count += patch.ids[i] != 0;
    }
    map->patches = reserve(map->patches, &map->patch_capacity, map->patch_count + 1, sizeof patch);
    map->patches[map->patch_count++] = patch;
}

static void read_tile_layer(TiledMap *map, TiledNode node, TiledLayer layer) {
    TiledFault *fault = &map->files.fault;
    const TiledNode data = node.xml ? tiled_child(node, "data") : node;
    const TiledPoint at = {layer.offset.x / map->tile_pixels.x, layer.offset.y / map->tile_pixels.y};
    TiledNode chunk = tiled_first(data, "chunk", "chunks");
    if (!tiled_exists(data)) {
        tiled_fail(fault, node, tr("'%s' is missing"), "data");
    } else if (!map->infinite && !tiled_exists(chunk)) {
        read_patch(map, (TiledPatch){.node = data, .layer_class = layer.class_name, .at = at}, data, node);
    }
    for (; tiled_exists(chunk) && !fault->found; chunk = tiled_next(chunk, "chunk")) {
        TiledPatch patch = {.node = chunk, .layer_class = layer.class_name, .at = at};
        patch.at.x += (double)tiled_integer(fault, chunk, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK);
        patch.at.y += (double)tiled_integer(fault, chunk, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK);
        read_patch(map, patch, data, chunk);
    }
}

static void read_object_layer(TiledMap *map, TiledNode node, TiledLayer layer) {
    for (TiledNode object = tiled_first(node, "object", "objects"); tiled_exists(object) && !map->files.fault.found;
         object = tiled_next(object, "object")) {
        if (map->object_count == TILED_MAX_OBJECTS) {
            tiled_fail(&map->files.fault, object, tr("more than %d objects"), TILED_MAX_OBJECTS);
            return;
        }
        map->objects = reserve(map->objects, &map->object_capacity, map->object_count + 1, sizeof(TiledObject));
        map->objects[map->object_count++] = tiled_read_object(map, object, layer);
    }
}

static void read_layers(TiledMap *map, TiledNode parent, TiledLayer outer) {
    static const char *const playless[] = {"imagelayer", "tileset", "properties", "editorsettings", NULL};
    TiledFault *fault = &map->files.fault;
    if (outer.depth > TILED_MAX_GROUP_DEPTH) {
        tiled_fail(fault, parent, tr("groups are nested more than %d deep"), TILED_MAX_GROUP_DEPTH);
    }
    for (TiledNode node = tiled_first(parent, NULL, "layers"); tiled_exists(node) && !fault->found;
         node = tiled_next(node, NULL)) {
        const char *kind = node.xml ? node.xml->name : tiled_text(node, "type");
        TiledLayer layer = {outer.offset, tiled_text(node, "class"), outer.depth + 1};
        layer.offset.x += tiled_number(fault, node, "offsetx", 0);
        layer.offset.y += tiled_number(fault, node, "offsety", 0);
        if (!*layer.class_name) {
            layer.class_name = outer.class_name;
        }
        if (text_alike(kind, "layer") || text_alike(kind, "tilelayer")) {
            read_tile_layer(map, node, layer);
        } else if (text_alike(kind, "objectgroup")) {
            read_object_layer(map, node, layer);
        } else if (text_alike(kind, "group")) {
            read_layers(map, node, layer);
        } else if (text_find(playless, kind) < 0) {
            tiled_fail(fault, node, tr("unknown kind of layer '%.40s'"), kind);
        }
    }
}

bool tiled_read_map(TiledMap *map, LevelSource *source, const Asset *shipped_tileset) {
    enum { MAX_TILE_PIXELS = 16384 };
    *map = (TiledMap){.files = {.source = source, .shipped_tileset = shipped_tileset}};
    TiledFault *fault = &map->files.fault;
    map->file = tiled_open_map(&map->files);
    if (!map->file) {
        return false;
    }
    const TiledNode root = map->file->root;
    if (!tiled_has(root, "orientation")) {
        tiled_fail(fault, root, tr("'%s' is missing"), "orientation");
    } else if (!text_alike(tiled_text(root, "orientation"), "orthogonal")) {
        tiled_fail(fault, root, tr("the map is %.40s, not orthogonal"), tiled_text(root, "orientation"));
    }
    map->infinite = tiled_flag(fault, root, "infinite");
    if (!map->infinite) {
        map->columns = (int)tiled_integer(fault, root, "width", 1, TILED_MAX_SIDE);
        map->rows = (int)tiled_integer(fault, root, "height", 1, TILED_MAX_SIDE);
    }
    map->tile_pixels.x = (double)tiled_integer(fault, root, "tilewidth", 1, MAX_TILE_PIXELS);
    map->tile_pixels.y = (double)tiled_integer(fault, root, "tileheight", 1, MAX_TILE_PIXELS);
    read_layers(map, root, (TiledLayer){.class_name = ""});
    return !fault->found;
}

void tiled_free_map(TiledMap *map) {
    for (int i = 0; i < map->patch_count; i++) {
        free(map->patches[i].ids);
    }
    for (int i = 0; i < map->object_count; i++) {
        free(map->objects[i].points);
    }
    free(map->patches);
    free(map->objects);
    tiled_close_files(&map->files);
}
