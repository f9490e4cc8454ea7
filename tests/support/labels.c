#include "support/labels.h"

#include <string.h>

bool name_answers_to(const char *name, const char *label) {
    for (const char *found = strstr(name, label); found && *found; found = strstr(found + 1, label)) {
        const char after = found[strlen(label)];
        const bool starts_a_part = found == name || (found - name >= 2 && strncmp(found - 2, ": ", 2) == 0);
        if (starts_a_part && (!after || after == ':' || after == '.')) {
            return true;
        }
    }
    return false;
}
