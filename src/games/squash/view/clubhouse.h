/* The game's menu: a page each for the tour, the ladder and versus, beside the other modes and the player's kit. */
#pragma once

#include "games/squash/rules/athletes.h"
#include "games/squash/rules/tour.h"
#include "media/contract/menu.h"

typedef enum { PAGE_TOUR, PAGE_LADDER, PAGE_VERSUS, PAGE_COUNT } Page;

struct GameMenu {
    bool opened;
    Page page;
    Who challenged; /* as the progress last had them; when a win moves one on, the page follows */
    Cup entered;
    Who shown_rung; /* may be still locked */
    Cup shown_cup;
    float shown_at; /* by the menu's clock */
};

void squash_clubhouse(GameMenu *memory, Menu *menu);

/* The player's place on the tour or the ladder, in words. */
Phrase squash_standing(const GameProgress *progress);

/* A page fills a list, and a card that ends with its Play button. */
void squash_tour_page(GameMenu *memory, Menu *menu, Rect list, Rect card);
void squash_ladder_page(GameMenu *memory, Menu *menu, Rect list, Rect card);
void squash_versus_page(GameMenu *memory, Menu *menu, Rect list, Rect card);

/* A row of a page's list, for the caller to fill. */
Spot squash_list_row(Menu *menu, Rect area, const char *name, Color if_shown);

/* `obstacle` is what must be done first, or empty. */
bool squash_play_button(Menu *menu, Rect *card, Phrase obstacle);

/* A choice among the first `count` athletes, with a line on the chosen one under it. */
bool squash_choose_athlete(Menu *menu, Rect *area, const char *label, Athlete *chosen, int count);
