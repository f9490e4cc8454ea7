/* Which sizes a file is built to. Few files say, so it is mostly told from who must have written them. */
#pragma once

#include "base/xml.h"
#include "games/slingshot/rules/layout.h"

#define SIZES_ATTRIBUTE "sizes"

/* How the campaign's files begin, and all that the editor of Recess 0.2.0 wrote. */
#define RECESS_DECLARATION "<?xml version=\"1.0\" encoding=\"utf-8\"?>"

/* Of a file whose <Level> does not say: Recess's if it is laid out as those files are, or has anything that Science
 * Birds lacks. */
Sizes sling_guess_sizes(const XmlElement *root, const char *data, size_t size);
