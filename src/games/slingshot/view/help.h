/* The illustrated help pages. */
#pragma once

#include "media/contract/view.h"

enum { SLING_HELP_PAGES = 4 };

extern const HelpPage sling_help_pages[SLING_HELP_PAGES];
