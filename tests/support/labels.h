/* How every test finds a widget: by its name (see ui_name_next), or a part of it. */
#pragma once

#include <stdbool.h>

/* "Slot 2: Load" answers to that, to "Slot 2" and to "Load". A full stop parts a name as a colon does. */
bool name_answers_to(const char *name, const char *label);
