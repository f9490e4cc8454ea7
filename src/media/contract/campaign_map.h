/* The menu of a game whose levels lie in worlds: a trail of stops through one world, tabs that lead to the others, a
 * card about the level in focus, and the footer. The map places all these and does the choosing; the game draws. There
 * may be any number of worlds, and they need not be equally long. */
#pragma once

#include "media/contract/menu.h"

/* Together the worlds hold every level, in order, but for the bonus levels, which come after them all. */
typedef struct {
    const char *name; /* marked with N_ */
    Color color;      /* of its tab, while it is shown */
    int first_level, level_count;
} MapWorld;

typedef struct {
    int level;
    int number; /* within its world, from 1 */
    bool open, last;
    const LevelRecord *record;
    Rect area;
    float glow; /* of the focus, whose ring the game draws */
} MapStop;

typedef struct {
    const LevelInfo *levels;
    int world_count;
    MapWorld (*world)(int index);
    Phrase (*why_locked)(int level);
    /* Only for a map with bonus levels. */
    int (*bonus_of)(int world); /* one more stop at the end of its trail; 0 for none */

    float side_margin, tabs_width;
    Vec2 stop_size;
    float (*stop_drop)(int level); /* from the heading down to the stop's middle */
    Vec2 card_size;                /* no wider than there is room for */
    float card_lift;               /* above the footer */

    /* In this order. `level` is the one in focus. Each but the scene starts on the HUD's layer. */
    void (*draw_scene)(GameMenu *memory, Menu *menu, int level);
    void (*draw_stop)(Menu *menu, const MapStop *stop);
    void (*draw_heading)(Menu *menu, Rect area, int level);
    void (*fill_card)(GameMenu *memory, Menu *menu, Rect card, int level);
} CampaignMap;

/* Part of the game's memory. */
typedef struct {
    bool opened;
    int level;
} MapFocus;

void campaign_map_run(const CampaignMap *map, MapFocus *focus, GameMenu *memory, Menu *menu);

/* The middle of a level's stop, on its world's trail. */
Vec2 campaign_map_place(const CampaignMap *map, int level);
