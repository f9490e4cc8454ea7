#include "base/utf16.h"

#include <iconv.h>
#include <stdint.h>

int utf16_to_utf8(char *wide, int size, char *out, int room) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return -1;
    }
    size_t unread = (size_t)size, unused = (size_t)room;
    const size_t faults = iconv(converter, &wide, &unread, &out, &unused);
    iconv_close(converter);
    return faults ? -1 : room - (int)unused;
}
