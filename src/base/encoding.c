#include "base/encoding.h"

#include "base/text.h"
#include "base/translate.h"

#include <string.h>

static const char replacement[] = "\xef\xbf\xbd";

/* Moves `text` past the next malformed character, and returns where that began; or else both are the text's end. */
static const char *pass_malformed(const char **text) {
    while (**text) {
        const char *start = *text;
        if (text_next_character(text) == 0xfffd && strncmp(start, replacement, 3) != 0) {
            return start;
        }
    }
    return *text;
}

bool encoding_is_to_blame(const Bytes *text, int *line, Error *error) {
    const char *start = bytes_text(text), *rest = start;
    const char *malformed = pass_malformed(&rest);
    /* A file that was cut short may end in mid-character, and one with zeros is UTF-16 or no text at all. */
    if (!*rest || strlen(start) != text->size) {
        return false;
    }
    *line = text_line_at(start, malformed);
    fail(error, "%s", tr("the text is in another encoding; save it as UTF-8"));
    return true;
}

Bytes encoding_repaired(const char *text) {
    Bytes repaired = {0};
    do {
        const char *start = text, *malformed = pass_malformed(&text);
        bytes_append(&repaired, start, (size_t)(malformed - start));
        bytes_append(&repaired, replacement, malformed < text ? 3 : 0);
    } while (*text);
    return repaired;
}
