/* A beam on two posts has a back wall between them, which makes a frame of blocks read as a building. The wall is only
 * a picture, and it goes when the frame moves. */
#pragma once

#include "games/slingshot/view/lens.h"

/* Finding rooms compares each body with every other, so a level with more bodies than this has none. */
enum { MAX_ROOMS = 48, MOST_BODIES_WITH_ROOMS = 300 };

typedef struct {
    Rect area;
    Material material; /* of its posts */
    int bodies[3];     /* its beam and posts */
} Room;

typedef struct {
    Room list[MAX_ROOMS];
    int count;
} Rooms;

void sling_find_rooms(Rooms *rooms, const GameLevel *level);

/* 1 while a body is where the level began with it, down to 0 once it has moved or gone. */
float sling_steadiness(const GameLevel *level, const Arena *arena, int body);

void sling_draw_rooms(const Lens *lens, const Rooms *rooms, const GameLevel *level, const Arena *arena);
