/* Whether the text of the app's last frame can be read. The window must be 1280x720. */
#pragma once

#include "base/bytes.h"

/* Appends a line for each text that is tiny, cut off, faint against what is behind it, or over another. */
void find_illegible_text(Bytes *faults);
