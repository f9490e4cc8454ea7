#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const *hidden_folders;

void error_hide_folders(const char *const *folders) { hidden_folders = folders; }

static void drop_paths_below(const char *folder, char *message) {
    for (char *path = strstr(message, folder); path; path = strstr(path, folder)) {
        const char *name = path + strcspn(path, " :");
        while (name[-1] != '/') {
            name--;
        }
        memmove(path, name, strlen(name) + 1);
    }
}

bool fail(Error *error, const char *format, ...) {
    /* A buffer of its own lets the old message be one of the arguments. */
    char whole[sizeof error->message + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    /* Quoted input must not break the line or steer a terminal. */
    for (char *c = whole; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
    for (const char *const *folder = hidden_folders; folder && *folder; folder++) {
        drop_paths_below(*folder, whole);
    }
    text_copy(error->message, sizeof error->message, whole);
    return false;
}

bool fail_in(Error *error, const char *file, int line) {
    return line > 0 ? fail(error, "%s:%d: %s", file, line, error->message)
                    : fail(error, "%s: %s", file, error->message);
}
