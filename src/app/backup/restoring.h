/* What the parts of a restore share. Each is run twice: first it only checks its files, and if all of them are sound it
 * is run again to write. */
#pragma once

#include "app/backup/archive.h"
#include "app/player/profile.h"

typedef struct {
    Storage *storage;
    const Archive *archive;
    bool writes;
    Error *error;
} Restoring;

/* The backup's document for a stored file; NULL if it has none. False if it has a faulty one. */
bool restoring_read(const Restoring *restoring, const StoredFile *file, cJSON **document);

/* Puts the file's name before the error's message. Returns false. */
bool restoring_blame(const Restoring *restoring, const StoredFile *file);

/* The profile must have been read after the progress was restored. */
bool restore_saves(const Restoring *restoring, const Profile *profile);
