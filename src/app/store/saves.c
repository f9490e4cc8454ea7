#include "app/store/saves.h"

#include "base/text.h"
#include "base/translate.h"
#include "core/run_file.h"
#include "platform/clock.h"

struct Reading {
    const Rules *rules;
    Run *run;
};

static StoredFile save_file(const Store *store, const Rules *rules, SavePlace place) {
    static const char *const names[SAVE_PLACE_COUNT] = {"continue", "previous", "slot-1", "slot-2", "slot-3"};
    return (StoredFile){store_path(store, phrase("%s/%s.json", rules->id, names[place]).text), save_format,
                        rules->version, N_("the game in progress")};
}

static bool read_save(const cJSON *document, Reading *reading, Error *error) {
    reading->run = save_from_json(reading->rules, document, error);
    return reading->run != NULL;
}

bool saves_has(Store *store, const Rules *rules, SavePlace place) {
    const StoredFile file = save_file(store, rules, place);
    return store_has(store, &file);
}

Run *saves_load(Store *store, const Rules *rules, SavePlace place) {
    const StoredFile file = save_file(store, rules, place);
    Reading reading = {.rules = rules};
    store_read(store, &file, read_save, &reading);
    return reading.run;
}

void saves_write(Store *store, Run *run, SavePlace place) {
    run->saved_at = clock_now();
    run->in_a_slot = run->in_a_slot || place >= SAVE_FIRST_SLOT;
    const StoredFile file = save_file(store, run->rules, place);
    const StoredFile previous = save_file(store, run->rules, SAVE_PREVIOUS);
    store_write_run(store, &file, run, place == SAVE_CONTINUE ? &previous : NULL);
}

void saves_forget(Store *store, const Run *run) {
    for (SavePlace place = SAVE_CONTINUE; place < SAVE_FIRST_SLOT; place++) {
        const StoredFile file = save_file(store, run->rules, place);
        store_remove_run(store, &file, run->id);
    }
}
