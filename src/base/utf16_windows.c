#include "base/utf16.h"

#include <stdlib.h>
#include <windows.h>

int utf16_to_utf8(char *wide, int size, char *out, int room) {
    if (wide[0] == '\xfe') {
        _swab(wide, wide, size);
    }
    const wchar_t *units = (const wchar_t *)wide + 1;
    const int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, size / 2 - 1, out, room, NULL, NULL);
    return size % 2 == 0 && (written > 0 || size == 2) ? written : -1;
}
