/* The game's menu: the ladder, and the three other modes. */
#pragma once

#include "games/squash/rules/opponent.h"
#include "media/contract/menu.h"

struct GameMenu {
    bool opened;
    Who challenged; /* as the progress last had it; when a win moves that on, the card follows */
    Who shown;      /* on the match card; may be one who is still locked */
    float shown_at; /* by the menu's clock */
};

void squash_clubhouse(GameMenu *memory, Menu *menu);

/* The player's place on the ladder, in words. */
Phrase squash_standing(const GameProgress *progress);
