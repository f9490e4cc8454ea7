/* Why something failed, as one line for the user. */
#pragma once

#include <stdbool.h>

typedef struct {
    char message[1024];
} Error;

/* Returns false, so that a failing function can `return fail(error, ...)`. */
bool fail(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* From now on, messages name a file below one of these folders without its path. The list ends with NULL. */
void error_hide_folders(const char *const *folders);

/* Puts "file:line: " before the message, or "file: " if `line` is 0. Returns false. */
bool fail_in(Error *error, const char *file, int line);
