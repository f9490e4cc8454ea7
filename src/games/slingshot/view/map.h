/* The level map: a trail of twelve stops through each world, above a picture of the level in focus. */
#pragma once

#include "games/slingshot/view/set.h"
#include "media/contract/campaign_map.h"

enum { MAX_PICTURED_PIECES = 128 };

struct GameMenu {
    MapFocus focus;
    float focused_at; /* the menu's clock when the picture changed */

    /* The focused level, arranged around a copy of its pieces: the app gives this memory no chance to free any. */
    bool pictured;
    Piece pieces[MAX_PICTURED_PIECES];
    GameLevel level;
    Set set;
};

void sling_show_map(GameMenu *memory, Menu *menu);
