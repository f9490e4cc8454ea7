/* The files that make up a Tiled map: the map itself, its tilesets and its object templates. Each is parsed
 * once and stays open until the map is freed, so that names can point into it. */
#pragma once

#include "base/vec.h"
#include "core/level_source.h"
#include "games/stickman/rules/tiled/node.h"

enum { TILED_MAX_TILESETS = 256 };

typedef struct {
    uint32_t id;
    const char *class_name;
} TiledTileClass;

typedef struct {
    Vec2 anchor;             /* the point of a tile object that its x and y give, in shares of its size */
    TiledTileClass *classes; /* sorted by id */
    int class_count;
} TiledTileset;

typedef struct {
    uint32_t first_id;
    const TiledTileset *tileset;
} TiledTilesetUse;

typedef struct {
    const LevelFile *file; /* NULL for the shipped tileset */
    XmlDocument xml;
    cJSON *json;
    TiledNode root;
    bool is_stranger; /* taken for a tileset or template by older rules, though it is none */
    TiledTilesetUse uses[TILED_MAX_TILESETS];
    int use_count;
    TiledTileset tilesets[TILED_MAX_TILESETS]; /* those written in this file */
    int tileset_count;
} TiledFile;

typedef struct {
    LevelSource *source;
    const Asset *shipped_tileset; /* what every external tileset of a built-in level means */
    TiledFile *open[MAX_LEVEL_FILES + 1];
    int open_count;
    ParseBudget budget;
    TiledFault fault;
} TiledFiles;

/* These return NULL after a fault. */
const TiledFile *tiled_open_map(TiledFiles *files);
const TiledFile *tiled_open_template(TiledFiles *files, const TiledFile *from, TiledNode object);

/* Makes the copies that a save or replay carries. */
void tiled_pack_files(const TiledFiles *files);

void tiled_close_files(TiledFiles *files);

/* By Tiled's version, the attribute is `class` or `type`. */
const char *tiled_class_of(TiledNode node);

typedef struct {
    const TiledTileset *tileset; /* NULL if the file has none for this id */
    const char *class_name;
} TiledTile;

/* `id` is without flip flags. */
TiledTile tiled_find_tile(const TiledFile *file, uint32_t id);
