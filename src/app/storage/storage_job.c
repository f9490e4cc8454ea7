#include "app/storage/storage_job.h"

#include "base/text.h"
#include "base/translate.h"
#include "core/run_file.h"

Path storage_backup_path(const char *path) { return path_with_suffix(path, ".good"); }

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
    CopyState state = COPY_GOOD;
    if (document_is_newer(json, file->format) ||
        (file->rules_version && json_integer(json, "rules", 0) > file->rules_version)) {
        fail(error, "%s: %s", path, tr("written by a newer version of Recess"));
        state = COPY_UNTOUCHABLE;
    } else if (!document_check(json, file->format, error)) {
        state = COPY_DAMAGED;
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

static Path folder_of(const StoredFile *file) { return path_beside(file->path.text, "."); }

FileLock storage_take_lock(const StoredFile *file) {
    Error reported_by_the_write;
    folder_create(folder_of(file).text, &reported_by_the_write);
    return file_lock(path_with_suffix(file->path.text, ".lock").text);
}

/* The good copy goes first: left alone, it would be taken for the file. */
static void remove_with_backup(const char *path) {
    file_remove(storage_backup_path(path).text);
    file_remove(path);
}

/* Makes way for a change at the path, and gives the id of the run that is there, or 0. */
static bool clear_the_way(Job *job, const char *path, uint64_t *run_id) {
    cJSON *existing = NULL;
    const CopyState state = storage_inspect(&job->file, path, &existing, &job->error);
    *run_id = 0;
    json_to_bits(cJSON_GetObjectItemCaseSensitive(existing, "id"), run_id);
    cJSON_Delete(existing);
    return state != COPY_UNTOUCHABLE &&
           (state != COPY_DAMAGED || storage_set_aside(path, &job->set_aside, &job->error));
}

/* The run that is there moves only once the new one is safely on the disk. */
static bool write_displacing(Job *job) {
    const char *path = job->file.path.text;
    uint64_t dropped_id = 0;
    if (!clear_the_way(job, job->displaced.text, &dropped_id) ||
        !document_write(save_to_json(job->snapshot), path, job->displaced.text, &job->error)) {
        return false;
    }
    file_remove(storage_backup_path(path).text);
    return true;
}

static bool change(Job *job) {
    const char *path = job->file.path.text;
    uint64_t stored_id = 0;
    if (!clear_the_way(job, path, &stored_id)) {
        return job->kind == JOB_REMOVE || job->kind == JOB_REMOVE_RUN;
    }
    if (job->kind == JOB_REMOVE || job->kind == JOB_REMOVE_RUN) {
        if (job->kind == JOB_REMOVE || stored_id == job->run_id) {
            remove_with_backup(path);
        }
        return true;
    }
    if (job->displaced.text[0] && file_exists(path) && stored_id != job->run_id) {
        return write_displacing(job);
    }
    return folder_create(folder_of(&job->file).text, &job->error) &&
           document_write(job->snapshot ? save_to_json(job->snapshot) : cJSON_Duplicate(job->document, true), path,
                          storage_backup_path(path).text, &job->error);
}

void storage_job_work(Job *job) {
    if (job->kind == JOB_WRITE_RUN || job->kind == JOB_REMOVE_RUN) {
        job->lock = storage_take_lock(&job->file);
    }
    job->failed = !change(job);
    file_unlock(job->lock);
}
