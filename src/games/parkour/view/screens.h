/* Parkour's screens outside play: the menu of modes, the shop, and the help pages. */
#pragma once

#include "games/parkour/rules/progress.h"
#include "games/parkour/view/figure.h"
#include "media/contract/view.h"

typedef enum { SHELF_RUNNERS, SHELF_UPGRADES, SHELF_OUTFITS, SHELF_COUNT } Shelf;

struct GameMenu {
    bool shopping;
    Shelf shelf;
    float opened_seconds;
};

enum { HELP_PAGE_COUNT = 7 };

extern const HelpPage parkour_help[HELP_PAGE_COUNT];

void parkour_menu(GameMenu *memory, Menu *menu);
void parkour_shop(GameMenu *memory, Menu *menu);
bool parkour_can_afford_something(const GameProgress *progress);

/* Marked with N_. */
const char *parkour_novelty_name(Novelty novelty);

/* Parts of both pages. The heading returns the room under it; a card's `area` follows it as it rises with the focus. */
Rect parkour_draw_heading(const Menu *menu, const char *title);
Spot parkour_card(const Menu *menu, Rect *area);
void parkour_draw_coins(Canvas *canvas, Vec2 centre, int coins, float size, Color color);
void parkour_draw_hero(Canvas *canvas, Vec2 feet, float zoom, FigureStyle style);
