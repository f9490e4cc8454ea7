/* The help pages, each with a small moving scene made of the game's own parts. */
#pragma once

#include "media/contract/view.h"

enum { HELP_PAGE_COUNT = 5 };

extern const HelpPage stickman_help[HELP_PAGE_COUNT];
