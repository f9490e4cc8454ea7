#include "app/store/store_job.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdio.h>

enum { MOST_WARNINGS_REMEMBERED = 32 };

struct Store {
    Path folder;
    Toasts *toasts;
    Worker worker;
    Job *waiting; /* in order; the first is the worker's, if it has one */
    Job *unsaved; /* failed writes, whose documents stand in for their files until the program ends */
    bool failed;
    Error warned[MOST_WARNINGS_REMEMBERED];
    int warned_count;
};

Store *store_open(const char *folder, Toasts *toasts) {
    Store *store = allocate(sizeof *store);
    store->folder = path_with_suffix(folder, "");
    store->toasts = toasts;
    return store;
}

Path store_path(const Store *store, const char *name) { return path_join(store->folder.text, name); }

/* Once only: a full disk must not interrupt the game at every autosave. */
static void warn(Store *store, const Error *warning) {
    for (int i = 0; i < min_int(store->warned_count, MOST_WARNINGS_REMEMBERED); i++) {
        if (text_equal(store->warned[i].message, warning->message)) {
            return;
        }
    }
    store->warned[store->warned_count++ % MOST_WARNINGS_REMEMBERED] = *warning;
    toasts_add(store->toasts, TOAST_WARNING, warning->message);
    fprintf(stderr, "recess: %s\n", warning->message);
}

static void warn_of_damage(Store *store, const char *set_aside, bool recovered) {
    Error warning;
    fail(&warning,
         recovered ? tr("A damaged file was set aside as %s; its last good copy is in use.")
                   : tr("A damaged file was set aside as %s."),
         set_aside);
    warn(store, &warning);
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

static void conclude(Store *store, Job *job) {
    Job **older = find_job(&store->unsaved, &job->file);
    if (*older) {
        Job *outdated = *older;
        *older = outdated->next;
        free_job(outdated);
    }
    if (job->set_aside.text[0] && !job->failed) {
        warn_of_damage(store, job->set_aside.text, false);
    }
    if (job->failed) {
        store->failed = true;
        fail(&job->error, tr("Not saved: %s (%s)"), tr(job->file.description), job->error.message);
        warn(store, &job->error);
    }
    if (job->failed && job->document) {
        job->next = store->unsaved;
        store->unsaved = job;
    } else {
        free_job(job);
    }
}

/* Waits for the worker's job, and gives it the next. */
static void advance(Store *store) {
    Job *done = worker_finish(&store->worker);
    if (done) {
        store->waiting = done->next;
        conclude(store, done);
    }
    if (store->waiting) {
        worker_start(&store->worker, store_job_work, store->waiting);
    }
}

bool store_poll(Store *store) {
    if (store->waiting && !worker_is_busy(&store->worker)) {
        advance(store);
    }
    return store->waiting != NULL;
}

bool store_flush(Store *store) {
    while (store->waiting) {
        advance(store);
    }
    const bool all_written = !store->failed;
    store->failed = false;
    return all_written;
}

void store_close(Store *store) {
    store_flush(store);
    while (store->unsaved) {
        Job *job = store->unsaved;
        store->unsaved = job->next;
        free_job(job);
    }
    free(store);
}

static void wait_for(Store *store, const StoredFile *file) {
    while (*find_job(&store->waiting, file)) {
        advance(store);
    }
}

static void enqueue(Store *store, Job job) {
    Job **end = &store->waiting;
    while (*end) {
        end = &(*end)->next;
    }
    *end = duplicate(&job, sizeof job);
    store_poll(store);
}

bool store_has(Store *store, const StoredFile *file) {
    wait_for(store, file);
    return file_exists(file->path.text) || file_exists(store_backup_path(file->path.text).text);
}

bool store_read(Store *store, const StoredFile *file, ReadDocument *read, Reading *reading) {
    wait_for(store, file);
    Error error;
    const Job *unsaved = *find_job(&store->unsaved, file);
    if (unsaved) {
        return read(unsaved->document, reading, &error);
    }
    const Path copies[] = {file->path, store_backup_path(file->path.text)};
    Path set_aside = {""};
    bool found = false;
    for (int i = 0; i < COUNT_OF(copies) && !found; i++) {
        cJSON *document = NULL;
        const CopyState state = store_inspect(file, copies[i].text, &document, &error);
        found = state == COPY_GOOD && read(document, reading, &error);
        cJSON_Delete(document);
        if (state == COPY_UNTOUCHABLE) {
            fail(&error, tr("Left as it is: %s"), error.message);
            warn(store, &error);
            break;
        }
        if (!found && state != COPY_ABSENT && !store_set_aside(copies[i].text, &set_aside, &error)) {
            set_aside.text[0] = 0;
            fail(&error, tr("A file is damaged and could not be set aside: %s"), error.message);
            warn(store, &error);
        }
    }
    if (set_aside.text[0]) {
        warn_of_damage(store, set_aside.text, found);
    }
    return found;
}

FileLock store_lock(Store *store, const StoredFile *file) {
    wait_for(store, file);
    return store_take_lock(file);
}

void store_write(Store *store, const StoredFile *file, cJSON *document, FileLock lock) {
    enqueue(store, (Job){.kind = JOB_WRITE, .file = *file, .lock = lock, .document = document});
}

void store_write_run(Store *store, const StoredFile *file, const Run *run, const StoredFile *displaced) {
    enqueue(store, (Job){.kind = JOB_WRITE_RUN,
                         .file = *file,
                         .snapshot = run_snapshot(run),
                         .run_id = run->id,
                         .displaced = displaced ? displaced->path : (Path){""}});
}

void store_remove_run(Store *store, const StoredFile *file, uint64_t id) {
    enqueue(store, (Job){.kind = JOB_REMOVE_RUN, .file = *file, .run_id = id});
}

void store_remove(Store *store, const StoredFile *file) {
    enqueue(store, (Job){.kind = JOB_REMOVE, .file = *file, .lock = NO_LOCK});
}
