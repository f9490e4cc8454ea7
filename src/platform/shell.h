/* The user's terminal and file manager. */
#pragma once

#include "base/bytes.h"

/* Whether a person is watching standard error. */
bool shell_errors_go_to_terminal(void);

/* The file:// address of an absolute path in the style of Unix or of Windows; the caller frees it. */
Bytes shell_address_of(const char *path);

/* False if there is no file manager to ask. */
bool shell_show_folder(const char *path);
