#include "platform/shell.h"

#include <SDL.h>
#include <unistd.h>

bool shell_errors_go_to_terminal(void) { return isatty(STDERR_FILENO) != 0; }

bool shell_show_folder(const char *path) { return SDL_OpenURL(path) == 0; }
