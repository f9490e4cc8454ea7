#include "app/player/file_records.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

static const Field record_fields[] = {
    FIELD_BITS(FileRecord, level),
    FIELD_BOOL(FileRecord, has_best),
    FIELD_NUMBER(FileRecord, score, -9e15, 9e15),
    FIELD_NUMBER(FileRecord, ticks, 0, INT32_MAX),
    FIELD_NUMBER(FileRecord, stars, 0, 3),
    FIELDS_END,
};

struct Reading {
    FileRecords records;
};

static StoredFile records_file(const Storage *storage, const Rules *rules) {
    return (StoredFile){storage_path(storage, phrase("%s/file-records.json", rules->id).text),
                        {"recess-file-records", 1},
                        .description = N_("scores")};
}

static FileRecord *add_record(FileRecords *records, uint64_t fingerprint) {
    records->list = reserve(records->list, &records->capacity, records->count + 1, sizeof(FileRecord));
    records->list[records->count] = (FileRecord){.level = fingerprint};
    return &records->list[records->count++];
}

static bool read_records(const cJSON *document, Reading *reading, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(document, "records");
    bool good = cJSON_IsArray(list) || fail(error, tr("'%s' is missing or damaged"), "records");
    for (const cJSON *entry = good ? list->child : NULL; entry && good; entry = entry->next) {
        good = fields_from_json(record_fields, entry, add_record(&reading->records, 0), error);
    }
    if (!good) {
        file_records_free(&reading->records);
    }
    return good;
}

FileRecords file_records_load(Storage *storage, const Rules *rules) {
    const StoredFile file = records_file(storage, rules);
    Reading reading = {0};
    storage_read(storage, &file, read_records, &reading);
    return reading.records;
}

void file_records_free(FileRecords *records) {
    free(records->list);
    *records = (FileRecords){0};
}

FileRecord *file_records_find(const FileRecords *records, uint64_t fingerprint) {
    for (int i = 0; i < records->count; i++) {
        if (records->list[i].level == fingerprint) {
            return &records->list[i];
        }
    }
    return NULL;
}

static void improve(FileRecord *record, const Run *run) {
    const Summary summary = run_summary(run);
    record->score = record->has_best && record->score > summary.score ? record->score : summary.score;
    record->ticks = record->has_best ? min_int(record->ticks, run->tick) : run->tick;
    record->stars = max_int(record->stars, summary.stars);
    record->has_best = true;
}

void file_records_note(Storage *storage, const Run *run) {
    if (run->recording.level->source.index >= 0 || run_summary(run).status != STATUS_WON) {
        return;
    }
    const StoredFile file = records_file(storage, run->rules);
    const FileLock lock = storage_lock(storage, &file);
    const uint64_t fingerprint = level_fingerprint(run->recording.level);
    FileRecords records = file_records_load(storage, run->rules);
    FileRecord *record = file_records_find(&records, fingerprint);
    record = record ? record : add_record(&records, fingerprint);
    if (!run_is_assisted(run) && !run->borrowed) {
        improve(record, run);
    }
    cJSON *document = document_new(file.format);
    cJSON *list = cJSON_AddArrayToObject(document, "records");
    for (int i = 0; i < records.count; i++) {
        cJSON_AddItemToArray(list, fields_to_json(record_fields, &records.list[i]));
    }
    storage_write(storage, &file, document, lock);
    file_records_free(&records);
}
