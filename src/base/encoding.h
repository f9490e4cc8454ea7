/* Text that is not UTF-8. No encoding is guessed: a reader passes over bytes that it has no use for, as in a comment,
 * and if it fails, they are named as the cause. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/* For a reader that has failed. If the text is in another encoding, this replaces the line and the cause. */
bool encoding_is_to_blame(const Bytes *text, int *line, Error *error);

/* With U+FFFD for whatever is not UTF-8. */
Bytes encoding_repaired(const char *text);
