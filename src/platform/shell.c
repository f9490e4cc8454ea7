#include "platform/shell.h"

#include "base/disk.h"

#include <SDL.h>
#include <string.h>
#include <unistd.h>

bool shell_errors_go_to_terminal(void) { return isatty(STDERR_FILENO) != 0; }

Bytes shell_address_of(const char *path) {
    const bool for_windows = path[0] != '/';
    Bytes address = {0};
    /* A share's path, \\host\folder, begins with the address's two slashes. */
    bytes_format(&address, "file:%s", path[0] == '\\' ? "" : for_windows ? "///" : "//");
    for (const char *at = path; *at; at++) {
        const unsigned char byte = for_windows && *at == '\\' ? '/' : (unsigned char)*at;
        /* Windows does not read escapes as UTF-8, so there the characters beyond ASCII must stay as they are. */
        const bool is_plain = byte >= 0x80 ? for_windows : SDL_isalnum(byte) || strchr("/:-._~", byte);
        bytes_format(&address, is_plain ? "%c" : "%%%02X", byte);
    }
    return address;
}

bool shell_show_folder(const char *path) {
    Bytes address = shell_address_of(disk_absolute(path).text);
    const bool shown = SDL_OpenURL(address.data) == 0;
    bytes_free(&address);
    return shown;
}
