/* Each target's own call: utf16_unix.c, utf16_windows.c, and in a browser packaging/web/bridge.js, since Emscripten's
 * iconv would add 130 KB of tables to the download. */
#pragma once

/* `wide` begins with a byte order mark, which is dropped, and may be overwritten. Returns the size of the UTF-8, or -1
 * if `wide` is not sound. */
int utf16_to_utf8(char *wide, int size, char *out, int room);
