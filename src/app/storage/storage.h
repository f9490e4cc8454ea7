/* The player's data folder. Every file in it is versioned JSON, replaced whole and away from the frame, with the
 * last good copy kept beside it. A damaged file is set aside, one from a newer Recess is left alone, and the
 * player is told of anything that could not be read or saved. docs/formats.md lists the files. */
#pragma once

#include "app/shell/toasts.h"
#include "base/file.h"
#include "core/document.h"
#include "core/run.h"

typedef struct Storage Storage;

typedef struct {
    Path path;
    Format format;
    int rules_version;       /* a file from later rules is left alone; 0 where the rules do not matter */
    const char *description; /* what the player is told was not saved, marked with N_ */
} StoredFile;

/* Each reader completes this with whatever it fills in. */
typedef struct Reading Reading;

/* Must leave `reading` as it was if it fails. */
typedef bool ReadDocument(const cJSON *document, Reading *reading, Error *error);

Storage *storage_open(const char *folder, Toasts *toasts);

/* Finishes the writes first. */
void storage_close(Storage *storage);

Path storage_path(const Storage *storage, const char *name);

bool storage_has(Storage *storage, const StoredFile *file);

/* Reads the file, or failing that its good copy. False if there is nothing to use. */
bool storage_read(Storage *storage, const StoredFile *file, ReadDocument *read, Reading *reading);

/* Keeps other copies of the program from changing the file, from before it is read until storage_write is done. */
FileLock storage_lock(Storage *storage, const StoredFile *file);

/* Takes the document and the lock. */
void storage_write(Storage *storage, const StoredFile *file, cJSON *document, FileLock lock);

/* Saves the run as it is now. If the file holds another run and `displaced` is given, that run moves there. */
void storage_write_run(Storage *storage, const StoredFile *file, const Run *run, const StoredFile *displaced);

/* Removes a save, if it is of the run with this id. */
void storage_remove_run(Storage *storage, const StoredFile *file, uint64_t id);

void storage_remove(Storage *storage, const StoredFile *file);

/* Call once a frame. True while there is writing left to do. */
bool storage_poll(Storage *storage);

/* Waits for every write. False if one has failed since the last call. */
bool storage_flush(Storage *storage);
