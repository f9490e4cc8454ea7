/* All that stands in a level and is not played with: the terrain, the rooms, the props and the pigs' flag. It is
 * worked out once from a level. */
#pragma once

#include "games/slingshot/view/props.h"
#include "games/slingshot/view/rooms.h"
#include "games/slingshot/view/terrain.h"

typedef struct {
    const Landscape *land;
    const Dressing *dressing;
    int wearers[MAX_PROPS]; /* the body nearest to each prop */
    Terrain terrain;
    Rooms rooms;
    int flag_bearer; /* the highest roof, or -1 */
    Vec2 flag_foot;  /* from that body's centre, in its own frame */
} Set;

/* The level must outlast the set. */
void sling_build_set(Set *set, const GameLevel *level);

void sling_draw_set(const Lens *lens, const Set *set, const GameLevel *level, const Arena *arena, float seconds);
