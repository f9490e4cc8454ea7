#include "app/storage/storage_job.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdio.h>

enum { MOST_WARNINGS_REMEMBERED = 32 };

struct Storage {
    Path folder;
    Toasts *toasts;
    Worker worker;
    Job *waiting; /* in order; the first is the worker's, if it has one */
    Job *unsaved; /* failed writes, whose documents stand in for their files until the program ends */
    bool failed;
    Error warned[MOST_WARNINGS_REMEMBERED];
    int warned_count;
};

Storage *storage_open(const char *folder, Toasts *toasts) {
    Storage *storage = allocate(sizeof *storage);
    storage->folder = path_with_suffix(folder, "");
    storage->toasts = toasts;
    return storage;
}

Path storage_path(const Storage *storage, const char *name) { return path_join(storage->folder.text, name); }

/* Once only: a full disk must not interrupt the game at every autosave. */
static void warn(Storage *storage, const Error *warning) {
    for (int i = 0; i < min_int(storage->warned_count, MOST_WARNINGS_REMEMBERED); i++) {
        if (text_equal(storage->warned[i].message, warning->message)) {
            return;
        }
    }
    storage->warned[storage->warned_count++ % MOST_WARNINGS_REMEMBERED] = *warning;
    toasts_add(storage->toasts, TOAST_WARNING, warning->message);
    fprintf(stderr, "recess: %s\n", warning->message);
}

static void warn_of_damage(Storage *storage, const char *set_aside, bool recovered) {
    Error warning;
    fail(&warning,
         recovered ? tr("A damaged file was set aside as %s; its last good copy is in use.")
                   : tr("A damaged file was set aside as %s."),
         set_aside);
    warn(storage, &warning);
}

static void free_job(Job *job) {
    cJSON_Delete(job->document);
    run_free(job->snapshot);
    free(job);
}

static Job **find_job(Job **link, const StoredFile *file) {
    while (*link && !text_equal((*link)->file.path.text, file->path.text)) {
        link = &(*link)->next;
    }
    return link;
}

static void conclude(Storage *storage, Job *job) {
    Job **older = find_job(&storage->unsaved, &job->file);
    if (*older) {
        Job *outdated = *older;
        *older = outdated->next;
        free_job(outdated);
    }
    if (job->set_aside.text[0] && !job->failed) {
        warn_of_damage(storage, job->set_aside.text, false);
    }
    if (job->failed) {
        storage->failed = true;
        fail(&job->error, tr("Not saved: %s (%s)"), tr(job->file.description), job->error.message);
        warn(storage, &job->error);
    }
    if (job->failed && job->document) {
        job->next = storage->unsaved;
        storage->unsaved = job;
    } else {
        free_job(job);
    }
}

/* Waits for the worker's job, and gives it the next. */
static void advance(Storage *storage) {
    Job *done = worker_finish(&storage->worker);
    if (done) {
        storage->waiting = done->next;
        conclude(storage, done);
    }
    if (storage->waiting) {
        worker_start(&storage->worker, storage_job_work, storage->waiting);
    }
}

bool storage_poll(Storage *storage) {
    if (storage->waiting && !worker_is_busy(&storage->worker)) {
        advance(storage);
    }
    return storage->waiting != NULL;
}

bool storage_flush(Storage *storage) {
    while (storage->waiting) {
        advance(storage);
    }
    const bool all_written = !storage->failed;
    storage->failed = false;
    return all_written;
}

void storage_close(Storage *storage) {
    storage_flush(storage);
    while (storage->unsaved) {
        Job *job = storage->unsaved;
        storage->unsaved = job->next;
        free_job(job);
    }
    free(storage);
}

static void wait_for(Storage *storage, const StoredFile *file) {
    while (*find_job(&storage->waiting, file)) {
        advance(storage);
    }
}

static void enqueue(Storage *storage, Job job) {
    Job **end = &storage->waiting;
    while (*end) {
        end = &(*end)->next;
    }
    *end = duplicate(&job, sizeof job);
    storage_poll(storage);
}

bool storage_has(Storage *storage, const StoredFile *file) {
    wait_for(storage, file);
    return file_exists(file->path.text) || file_exists(storage_backup_path(file->path.text).text);
}

bool storage_read(Storage *storage, const StoredFile *file, ReadDocument *read, Reading *reading) {
    wait_for(storage, file);
    Error error;
    const Job *unsaved = *find_job(&storage->unsaved, file);
    if (unsaved) {
        return read(unsaved->document, reading, &error);
    }
    const Path copies[] = {file->path, storage_backup_path(file->path.text)};
    Path set_aside = {""};
    bool found = false;
    for (int i = 0; i < COUNT_OF(copies) && !found; i++) {
        cJSON *document = NULL;
        const CopyState state = storage_inspect(file, copies[i].text, &document, &error);
        found = state == COPY_GOOD && read(document, reading, &error);
        cJSON_Delete(document);
        if (state == COPY_UNTOUCHABLE) {
            fail(&error, tr("Left as it is: %s"), error.message);
            warn(storage, &error);
            break;
        }
        if (!found && state != COPY_ABSENT && !storage_set_aside(copies[i].text, &set_aside, &error)) {
            set_aside.text[0] = 0;
            fail(&error, tr("A file is damaged and could not be set aside: %s"), error.message);
            warn(storage, &error);
        }
    }
    if (set_aside.text[0]) {
        warn_of_damage(storage, set_aside.text, found);
    }
    return found;
}

FileLock storage_lock(Storage *storage, const StoredFile *file) {
    wait_for(storage, file);
    return storage_take_lock(file);
}

void storage_write(Storage *storage, const StoredFile *file, cJSON *document, FileLock lock) {
    enqueue(storage, (Job){.kind = JOB_WRITE, .file = *file, .lock = lock, .document = document});
}

void storage_write_run(Storage *storage, const StoredFile *file, const Run *run, const StoredFile *displaced) {
    enqueue(storage, (Job){.kind = JOB_WRITE_RUN,
                           .file = *file,
                           .snapshot = run_snapshot(run),
                           .run_id = run->id,
                           .displaced = displaced ? displaced->path : (Path){""}});
}

void storage_remove_run(Storage *storage, const StoredFile *file, uint64_t id) {
    enqueue(storage, (Job){.kind = JOB_REMOVE_RUN, .file = *file, .run_id = id});
}

void storage_remove(Storage *storage, const StoredFile *file) {
    enqueue(storage, (Job){.kind = JOB_REMOVE, .file = *file, .lock = NO_LOCK});
}
