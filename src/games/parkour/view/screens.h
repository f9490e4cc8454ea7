/* Parkour's screens outside play: the menu of modes and runners, and the help pages. */
#pragma once

#include "media/contract/view.h"

struct GameMenu {
    bool choosing_runner;
    float opened_seconds;
};

enum { HELP_PAGE_COUNT = 5 };

extern const HelpPage parkour_help[HELP_PAGE_COUNT];

void parkour_menu(GameMenu *memory, Menu *menu);
