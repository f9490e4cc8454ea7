/* The help pages. Their pictures fly the game's own ball. */
#pragma once

#include "media/contract/view.h"

enum { SQUASH_HELP_PAGES = 6 };

extern const HelpPage squash_help[SQUASH_HELP_PAGES];
