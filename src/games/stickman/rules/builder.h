/* Turns a Tiled map into a level: decides what each tile and object is, and reports what cannot be played.
 * load.c walks the map, place.c puts each thing in the level, and movers.c builds what follows a path. */
#pragma once

#include "games/stickman/rules/level.h"
#include "games/stickman/rules/tiled/map.h"

typedef struct {
    TiledMap map;
    LevelReport *report;
    GameLevel *level;
    TiledPoint origin; /* the level's corner on the map */
    int piece_capacity, sign_capacity;
    Box start;
    int start_line;
    int complaints; /* made, reported or not */
    bool has_start, has_door;
} Builder;

/* A tile or an object, with its kind decided. */
typedef struct {
    Kind kind;
    Box box;
    int line;
    const TiledObject *object; /* NULL for a tile */
} Placement;

/* Reports a problem once, however often it is met, with the object's id if there is one. */
void stickman_complain(Builder *builder, Placement about, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

Point stickman_level_point(const Builder *builder, TiledPoint on_map);

/* A custom property, reported if it is out of range. */
double stickman_property(Builder *builder, Placement placement, const char *name, double otherwise, double low,
                         double high);

void stickman_place(Builder *builder, Placement placement);

/* Once all is placed: turns spikes and springs, and finds room for the figure at the start and checkpoints. */
void stickman_settle_level(Builder *builder);

void stickman_add_mover(Builder *builder, Placement placement);

/* Gives each blot that has no path the ledge that it stands on, and each tube and urchin its line. The pieces must have
 * been filed. */
void stickman_plan_patrols(GameLevel *level);
