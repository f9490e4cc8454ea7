/* A backup's saves go where no save of the player's is: to their own place, or else to a free slot. */
#include "app/backup/restoring.h"
#include "app/player/saves.h"
#include "base/memory.h"
#include "base/translate.h"
#include "core/run_file.h"

enum { PLACE_COUNT = SAVE_FIRST_SLOT + MOST_SLOTS, NOWHERE = -1 };

/* Enough to tell two saves apart. */
typedef struct {
    bool is_taken;
    uint64_t branch, hash;
    int64_t tick;
} Moment;

static Moment moment_of(const cJSON *save) {
    Moment moment = {true, save_branch(save), .tick = json_integer(save, "tick", 0)};
    json_to_bits(cJSON_GetObjectItemCaseSensitive(save, "hash"), &moment.hash);
    return moment;
}

static void look_at_ours(const Profile *profile, Moment *ours) {
    for (SavePlace place = SAVE_CONTINUE, end = saves_end(profile); place < end; place++) {
        const StoredFile file = saves_file(profile, place);
        cJSON *save = saves_has(profile, place) ? storage_read_document(profile->storage, &file) : NULL;
        ours[place] = moment_of(save);
        /* One from a newer Recess cannot be read, and must stay. */
        ours[place].is_taken = storage_has(profile->storage, &file);
        cJSON_Delete(save);
    }
}

/* NOWHERE if it is there already; PLACE_COUNT if every slot is taken. */
static SavePlace find_slot(const Moment *ours, Moment theirs, SavePlace own_place) {
    SavePlace first_free = PLACE_COUNT;
    for (SavePlace place = PLACE_COUNT - 1; place >= SAVE_FIRST_SLOT; place--) {
        const Moment *our = &ours[place];
        if (our->is_taken && our->branch == theirs.branch && our->tick == theirs.tick && our->hash == theirs.hash) {
            return NOWHERE;
        }
        first_free = our->is_taken ? first_free : place;
    }
    /* Further slots leave no gap. */
    const bool is_usual = own_place >= SAVE_FIRST_SLOT && own_place < SAVE_FIRST_SLOT + USUAL_SLOTS;
    return is_usual && !ours[own_place].is_taken ? own_place : first_free;
}

static SavePlace find_place(const Profile *profile, const Moment *ours, Moment theirs, SavePlace own_place) {
    if (own_place >= SAVE_FIRST_SLOT) {
        return find_slot(ours, theirs, own_place);
    }
    if (account_branch_is_closed(&profile->account, theirs.branch)) {
        return NOWHERE;
    }
    for (SavePlace place = SAVE_CONTINUE; place <= SAVE_PREVIOUS; place++) {
        if (ours[place].is_taken && ours[place].branch == theirs.branch) {
            return theirs.tick > ours[place].tick ? place : NOWHERE;
        }
    }
    return !ours[own_place].is_taken       ? own_place
           : !ours[SAVE_PREVIOUS].is_taken ? SAVE_PREVIOUS
                                           : find_slot(ours, theirs, own_place);
}

static bool check_save(const Restoring *restoring, const Profile *profile, const StoredFile *file, const cJSON *save) {
    Run *run = save_from_json(profile->rules, save, restoring->error);
    const bool loads = run != NULL;
    run_free(run);
    return loads || restoring_blame(restoring, file);
}

static bool put_save(const Restoring *restoring, const Profile *profile, Moment *ours, SavePlace own_place,
                     const cJSON *save) {
    const SavePlace place = find_place(profile, ours, moment_of(save), own_place);
    if (place == NOWHERE || place == PLACE_COUNT) {
        return place == NOWHERE || fail(restoring->error, tr("all %d slots are taken"), MOST_SLOTS);
    }
    ours[place] = moment_of(save);
    const StoredFile file = saves_file(profile, place);
    return storage_write_now(profile->storage, &file, cJSON_Duplicate(save, true), restoring->error);
}

bool restore_saves(const Restoring *restoring, const Profile *profile) {
    Moment *ours = allocate(PLACE_COUNT * sizeof(Moment));
    if (restoring->writes) {
        look_at_ours(profile, ours);
    }
    bool sound = true;
    for (SavePlace place = SAVE_CONTINUE; place < PLACE_COUNT && sound; place++) {
        const StoredFile file = saves_file(profile, place);
        cJSON *save = NULL;
        sound = restoring_read(restoring, &file, &save) &&
                (!save || (restoring->writes ? put_save(restoring, profile, ours, place, save)
                                             : check_save(restoring, profile, &file, save)));
        cJSON_Delete(save);
    }
    free(ours);
    return sound;
}
