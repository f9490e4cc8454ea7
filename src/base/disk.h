/* The few system calls that file.c is built on, which differ on Windows: disk_posix.c and disk_windows.c each have
 * them all, with file.h's file_remove and file_lock. Paths are UTF-8, and a failure leaves its cause in errno. */
#pragma once

#include "base/file.h"

#include <stdio.h>

typedef enum { ENTRY_NONE, ENTRY_FILE, ENTRY_OTHER /* a folder, a device or a pipe */ } EntryKind;

typedef enum { OPEN_TO_READ, OPEN_TO_WRITE, OPEN_NEW } OpenMode;

bool disk_is_separator(char character);
bool disk_is_absolute(const char *path);

EntryKind disk_entry(const char *path);

/* Where a link leads; any other path as it is. */
Path disk_resolve(const char *path);

FILE *disk_open(const char *path, OpenMode mode);
bool disk_sync(FILE *stream);

/* Replaces what is at `new_path`, in a way that lasts through a power cut. */
bool disk_rename(const char *path, const char *new_path);

bool disk_make_folder(const char *path);
