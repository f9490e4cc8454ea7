/* The user's terminal and file manager. */
#pragma once

#include <stdbool.h>

/* Whether a person is watching standard error. */
bool shell_errors_go_to_terminal(void);

/* False if there is no file manager to ask. */
bool shell_show_folder(const char *path);
