#include "base/file_name.h"

#include "base/disk.h"
#include "base/text.h"

#include <string.h>

bool file_name_is_reserved(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    static const char *const ports[] = {"com", "lpt", NULL};
    static const char *const numbers[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³", NULL};
    const Phrase stem = phrase("%.*s", (int)strcspn(name, "./"), name);
    return text_find(devices, stem.text) >= 0 || (text_find(ports, phrase("%.3s", stem.text).text) >= 0 &&
                                                  stem.text[3] != ' ' && text_find(numbers, stem.text + 3) >= 0);
}

Path file_name_for_windows(const char *path) {
    Path fit = {""};
    char *end = fit.text;
    for (const char *at = path; *at && end < fit.text + sizeof fit.text - 2; at++) {
        if ((at == path || at[-1] == '/') && file_name_is_reserved(at)) {
            *end++ = '_';
        }
        const bool is_allowed = *at == '/' || ((unsigned char)*at >= ' ' && !strchr(SIGNS_NOT_IN_FILE_NAMES, *at));
        *end++ = (char)(is_allowed ? *at : '_');
    }
    return fit;
}

Path file_name_for_this_disk(const char *path) {
    return disk_takes_any_name() ? path_with_suffix(path, "") : file_name_for_windows(path);
}
