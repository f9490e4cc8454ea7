/* Swimming. Water bears him up until his head is out; he can dive against it, or rise with it and leap. */
#pragma once

#include "games/stickman/rules/figure.h"

/* Sets his speed for this tick if he is in water. False if he is not, and runs, jumps and falls as usual. */
bool stickman_swim(Figure *figure, const Surroundings *around, Controls controls, Events *events);
