/* What a program must do before it reads its arguments, prints or allocates. */
#pragma once

/* Takes main's own arguments, and returns them as UTF-8. */
char **process_start(int count, char **arguments);
