/* What a desktop knows of its main display, and SDL does not tell. */
#pragma once

#include <stdbool.h>

/* A first look, before any window is open. */
bool display_has_gpu(void);

/* How many of the units in which SDL measures a window make one of the desktop's points. */
float display_units_per_point(void);
