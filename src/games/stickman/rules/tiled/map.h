/* A map saved by Tiled, flattened: groups, chunks, offsets and templates are resolved into a list of tile
 * patches and a list of objects. Places are in tiles, whatever a tile's size in pixels. Nothing here knows
 * what a class means. */
#pragma once

#include "games/stickman/rules/tiled/files.h"

enum {
    TILED_MAX_SIDE = 4096,             /* tiles */
    TILED_MAX_CELLS = 8 * 1024 * 1024, /* in all layers together */
    TILED_MAX_OBJECTS = 50000,
    TILED_MAX_POINTS = 256, /* of one polygon or polyline */
    TILED_MAX_GROUP_DEPTH = 32,
};

typedef struct {
    double x, y;
} TiledPoint;

/* A whole layer, or one chunk of it. */
typedef struct {
    TiledNode node;
    const char *layer_class;
    TiledPoint at;
    int columns, rows;
    uint32_t *ids; /* row by row; 0 is empty */
} TiledPatch;

typedef enum {
    TILED_RECTANGLE, /* tile objects too */
    TILED_POINT,
    TILED_ELLIPSE,
    TILED_CAPSULE,
    TILED_POLYGON,
    TILED_POLYLINE,
    TILED_TEXT,
} TiledShape;

typedef struct {
    TiledNode node, template_node;
    int id;
    const char *name, *text;
    const char *class_name; /* its own, its template's or its tile's */
    const char *layer_class;
    TiledShape shape;
    TiledPoint at, size; /* its upright bounds */
    bool slanted;        /* turned by other than a right angle */
    TiledPoint *points;
    int point_count;
} TiledObject;

typedef struct {
    TiledFiles files;
    const TiledFile *file;
    TiledPoint tile_pixels;
    int columns, rows;
    bool infinite;
    TiledPatch *patches;
    int patch_count, patch_capacity;
    TiledObject *objects;
    int object_count, object_capacity;
    int cell_count, tile_count; /* all, and those that are not empty */
} TiledMap;

/* False, with the cause in `map->files.fault`, if it cannot be read. Free the map either way. */
bool tiled_read_map(TiledMap *map, LevelSource *source, const Asset *shipped_tileset);
void tiled_free_map(TiledMap *map);

/* What a layer hands down to its contents. */
typedef struct {
    TiledPoint offset; /* pixels */
    const char *class_name;
    int depth;
} TiledLayer;

TiledObject tiled_read_object(TiledMap *map, TiledNode node, TiledLayer layer);

/* A custom property of the object or its template. */
double tiled_object_number(TiledMap *map, const TiledObject *object, const char *name, double otherwise);
