/* A game's records on levels from files. A level is known by its content, so its record follows a file that is
 * moved or renamed, and a level that is changed starts afresh. */
#pragma once

#include "app/storage/storage.h"

typedef struct {
    uint64_t level; /* its fingerprint */
    bool has_best;  /* false while it has been cleared only with assists */
    int64_t score;
    int ticks, stars;
} FileRecord;

typedef struct {
    FileRecord *list;
    int count, capacity;
} FileRecords;

StoredFile file_records_file(const Storage *storage, const Rules *rules);

FileRecords file_records_load(Storage *storage, const Rules *rules);
void file_records_free(FileRecords *records);

/* NULL if the level has not been cleared. */
FileRecord *file_records_find(const FileRecords *records, uint64_t fingerprint);

/* Does nothing unless the run has won a level from a file. */
void file_records_note(Storage *storage, const Run *run);
