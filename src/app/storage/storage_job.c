#include "app/storage/storage_job.h"

#include "base/text.h"
#include "base/translate.h"
#include "core/run_file.h"

Path storage_good_copy(const char *path) { return path_with_suffix(path, ".good"); }

static bool is_newer(const StoredFile *file, const cJSON *document) {
    return document_is_newer(document, file->format) ||
           (file->rules && json_integer(document, "rules", 0) > file->rules->version);
}

bool storage_check(const StoredFile *file, const cJSON *document, Error *error) {
    return is_newer(file, document) ? fail(error, "%s", tr("written by a newer version of Recess"))
                                    : document_check(document, file->format, error);
}

CopyState storage_inspect(const StoredFile *file, const char *path, cJSON **document, Error *error) {
    *document = NULL;
    if (!file_exists(path)) {
        return COPY_ABSENT;
    }
    cJSON *json = json_read_file(path, error);
    if (!json) {
        Bytes content = {0};
        Error ignored;
        const bool readable = file_read(path, &content, &ignored);
        bytes_free(&content);
        return readable ? COPY_DAMAGED : COPY_UNTOUCHABLE;
    }
    const CopyState state = storage_check(file, json, error) ? COPY_GOOD
                            : is_newer(file, json)           ? COPY_UNTOUCHABLE
                                                             : COPY_DAMAGED;
    if (state != COPY_GOOD) {
        fail_in(error, path, 0);
    }
    *document = state == COPY_GOOD ? json : NULL;
    cJSON_Delete(state == COPY_GOOD ? NULL : json);
    return state;
}

bool storage_set_aside(const char *path, Path *new_path, Error *error) {
    int number = 0;
    do {
        *new_path = path_with_suffix(path, phrase(".damaged-%d", ++number).text);
    } while (file_exists(new_path->text));
    return file_rename(path, new_path->text, error);
}

/* Makes way for a change at the path, and gives the document that is there, or NULL. For a file that is joined, that
 * is the job's own with the stored one joined to it. */
static bool clear_the_way(Job *job, const char *path, cJSON **found) {
    CopyState state = storage_inspect(&job->file, path, found, &job->error);
    if (state == COPY_GOOD && job->file.join) {
        cJSON *stored = *found;
        *found = job->file.join(job->file.rules, job->document, stored, &job->error);
        state = *found ? COPY_GOOD : COPY_DAMAGED;
        cJSON_Delete(stored);
    }
    return state != COPY_UNTOUCHABLE &&
           (state != COPY_DAMAGED || storage_set_aside(path, &job->set_aside, &job->error));
}

static bool write_document(Job *job, const cJSON *document, const char *old_goes_to) {
    return document_write(cJSON_Duplicate(document, true), job->file.path.text, old_goes_to, &job->error);
}

/* The run that is there moves only once the new one is safely on the disk. */
static bool write_displacing(Job *job) {
    cJSON *pushed_out = NULL;
    const bool written =
        clear_the_way(job, job->displaced.text, &pushed_out) && write_document(job, job->document, job->displaced.text);
    cJSON_Delete(pushed_out);
    if (written) {
        file_remove(storage_good_copy(job->file.path.text).text);
    }
    return written;
}

static bool write_run(Job *job, const cJSON *stored) {
    if (stored && save_branch(stored) != job->branch) {
        return write_displacing(job);
    }
    /* While this one waited, another copy of the program may have played the same run further. */
    const bool overtaken =
        job->failed && json_integer(stored, "saved_at", 0) > json_integer(job->document, "saved_at", 0);
    return overtaken || write_document(job, job->document, storage_good_copy(job->file.path.text).text);
}

static bool change(Job *job) {
    const char *path = job->file.path.text;
    const Path good_copy = storage_good_copy(path);
    const bool removes = job->kind == JOB_REMOVE || job->kind == JOB_REMOVE_RUN;
    cJSON *found = NULL;
    bool clear = clear_the_way(job, path, &found);
    /* A kill in mid-write, or damage, leaves the good copy to stand for the file. */
    if (clear && !found && file_exists(good_copy.text)) {
        clear = file_rename(good_copy.text, path, &job->error) && clear_the_way(job, path, &found);
    }
    if (!clear) {
        return removes;
    }
    bool done = true;
    if (job->kind == JOB_WRITE_RUN) {
        done = write_run(job, found);
    } else if (job->kind == JOB_WRITE) {
        done = write_document(job, found && job->file.join ? found : job->document, good_copy.text);
    } else if (job->kind == JOB_REMOVE || (found && save_branch(found) == job->branch)) {
        /* The good copy goes first: left alone, it would be taken for the file. */
        file_remove(good_copy.text);
        file_remove(path);
    }
    cJSON_Delete(found);
    return done;
}

void storage_job_work(Job *job) {
    if (job->snapshot && !job->document) {
        job->document = save_to_json(job->snapshot);
    }
    const Path folder = path_beside(job->file.path.text, ".");
    const bool has_folder = folder_create(folder.text, &job->error);
    /* It keeps other copies of the program out between the read and the write. */
    const FileLock lock = file_lock(path_beside(job->file.path.text, "folder.lock").text);
    job->failed = !has_folder || !change(job);
    file_unlock(lock);
}
