/* A map gets passed around inside saves and replays, and Tiled writes paths all over it: to tilesets, templates,
 * pictures, exports and whatever a property names. The copy that travels has none. Its files lie side by side, any
 * other text with a slash in it is blanked, and comments and embedded pictures are left out. */
#pragma once

#include "games/stickman/rules/tiled/files.h"

/* Fills in `packed_path` and `packed` of each open file that cannot travel as it is. */
void tiled_pack_files(const TiledFiles *files);
