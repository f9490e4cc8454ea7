/* Forced in ahead of each of Chipmunk's source files: it then calls the project's own transcendental
 * functions, which give the same bits everywhere, in place of libm's. */
#pragma once

#include "base/trig.h"

#include <math.h>

#define sin portable_sin
#define cos portable_cos
#define acos portable_acos
#define atan2 portable_atan2
#define exp portable_exp
#define pow portable_pow
