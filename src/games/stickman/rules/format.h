/* Stickman's levels are maps of the Tiled editor, in its XML or its JSON. */
#pragma once

#include "core/level_format.h"

extern const LevelFormat stickman_format;
