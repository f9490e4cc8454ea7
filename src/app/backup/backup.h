/* All of a player's data as one file, to keep or to take to another machine. */
#pragma once

#include "app/backup/archive.h"
#include "app/player/profile.h"

/* What still waits to be written is in it too. A file that cannot be read is left out, with a warning. Gives the
 * number of files, or -1 on failure. */
int backup_make(Storage *storage, Toasts *toasts, Bytes *packed, Error *error);

/* Adds the backup's data to the player's. Nothing that is there is lost, and restoring the same again adds nothing.
 * A backup with any fault is refused before anything is written. Gives the number of its files, or -1 on failure. */
int backup_restore(Storage *storage, const char *path, Error *error);
