/* The player's data folder. Every file in it is versioned JSON, replaced whole and away from the frame, with the
 * last good copy kept beside it. A damaged file is set aside, one from a newer Recess is left alone, and the
 * player is told of anything that could not be read or saved. docs/formats.md lists the files. */
#pragma once

#include "app/toasts.h"
#include "base/file.h"
#include "core/document.h"
#include "core/run.h"

typedef struct Store Store;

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

Store *store_open(const char *folder, Toasts *toasts);

/* Finishes the writes first. */
void store_close(Store *store);

Path store_path(const Store *store, const char *name);

bool store_has(Store *store, const StoredFile *file);

/* Reads the file, or failing that its good copy. False if there is nothing to use. */
bool store_read(Store *store, const StoredFile *file, ReadDocument *read, Reading *reading);

/* Keeps other copies of the program from changing the file, from before it is read until store_write is done. */
FileLock store_lock(Store *store, const StoredFile *file);

/* Takes the document and the lock. */
void store_write(Store *store, const StoredFile *file, cJSON *document, FileLock lock);

/* Saves the run as it is now. If the file holds another run and `displaced` is given, that run moves there. */
void store_write_run(Store *store, const StoredFile *file, const Run *run, const StoredFile *displaced);

/* Removes a save, if it is of the run with this id. */
void store_remove_run(Store *store, const StoredFile *file, uint64_t id);

void store_remove(Store *store, const StoredFile *file);

/* Call once a frame. True while there is writing left to do. */
bool store_poll(Store *store);

/* Waits for every write. False if one has failed since the last call. */
bool store_flush(Store *store);
