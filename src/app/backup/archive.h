/* The one file that a backup is: named files, one after another, in gzip's format. Unpacked, it reads:
 *
 *     {"format":"recess-backup","version":1}
 *     {"name":"settings.json","size":52}
 *     ...52 bytes, and a line end...
 */
#pragma once

#include "app/workshop/intake.h"

#define BACKUP_ENDING ".recess"

enum { ARCHIVE_MAX_MEGABYTES = 256, ARCHIVE_MAX_UNPACKED_MEGABYTES = 512 };

/* Starts as {0}. */
typedef struct {
    Bytes content;
    int count;
} ArchiveWriter;

void archive_add(ArchiveWriter *writer, const char *name, const Bytes *content);

/* Releases the writer's content. Fails if the archive could not be read back, for its size. */
bool archive_pack(ArchiveWriter *writer, Bytes *packed, Error *error);

typedef struct {
    char *unpacked;
    ArrivingFile *files; /* by name; each points into `unpacked` */
    int count, capacity;
} Archive;

/* The message of a failure names the file. Free the archive either way. */
bool archive_read(const char *path, Archive *archive, Error *error);
void archive_free(Archive *archive);

/* Whether the file is a sound archive. */
bool archive_is_at(const char *path);

/* NULL if there is none. */
const ArrivingFile *archive_find(const Archive *archive, const char *name);

/* The files whose names begin so, which follow each other. */
const ArrivingFile *archive_folder(const Archive *archive, const char *start, int *count);
