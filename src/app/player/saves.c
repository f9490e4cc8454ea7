#include "app/player/saves.h"

#include "base/text.h"
#include "base/translate.h"
#include "core/run_file.h"
#include "platform/clock.h"

struct Reading {
    const Rules *rules;
    Run *run;
};

static StoredFile save_file(const Storage *storage, const Rules *rules, SavePlace place) {
    static const char *const names[SAVE_PLACE_COUNT] = {"continue", "previous", "slot-1", "slot-2", "slot-3"};
    return (StoredFile){storage_path(storage, phrase("%s/%s.json", rules->id, names[place]).text), save_format,
                        rules->version, N_("the game in progress")};
}

static bool read_save(const cJSON *document, Reading *reading, Error *error) {
    reading->run = save_from_json(reading->rules, document, error);
    return reading->run != NULL;
}

bool saves_has(Storage *storage, const Rules *rules, SavePlace place) {
    const StoredFile file = save_file(storage, rules, place);
    return storage_has(storage, &file);
}

Run *saves_load(Storage *storage, const Rules *rules, SavePlace place) {
    const StoredFile file = save_file(storage, rules, place);
    Reading reading = {.rules = rules};
    storage_read(storage, &file, read_save, &reading);
    return reading.run;
}

void saves_write(Storage *storage, Run *run, SavePlace place) {
    run->saved_at = clock_now();
    run->in_a_slot = run->in_a_slot || place >= SAVE_FIRST_SLOT;
    const StoredFile file = save_file(storage, run->rules, place);
    const StoredFile previous = save_file(storage, run->rules, SAVE_PREVIOUS);
    storage_write_run(storage, &file, run, place == SAVE_CONTINUE ? &previous : NULL);
}

void saves_forget(Storage *storage, const Run *run) {
    for (SavePlace place = SAVE_CONTINUE; place < SAVE_FIRST_SLOT; place++) {
        const StoredFile file = save_file(storage, run->rules, place);
        storage_remove_run(storage, &file, run->id);
    }
}
