/* The illustrated pages that the app's help screen shows. */
#pragma once

#include "media/contract/view.h"

enum { RAID_HELP_PAGE_COUNT = 6 };

extern const HelpPage raid_help_pages[RAID_HELP_PAGE_COUNT];
