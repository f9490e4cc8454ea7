#include "app/player/profile.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <string.h>

/* Only the last autosaves of a run can come back, so a short memory does for runs that are in no slot. */
enum { RECENT_RUNS_REMEMBERED = 40 };

static const Field rewarded_fields[] = {FIELD_BITS(RewardedRun, id), FIELD_BOOL(RewardedRun, in_a_slot), FIELDS_END};

struct Reading {
    Profile *profile;
};

static StoredFile progress_file(const Profile *profile) {
    return (StoredFile){storage_path(profile->storage, phrase("%s/progress.json", profile->rules->id).text),
                        {"recess-progress", 1},
                        profile->rules->version,
                        N_("progress")};
}

static void remember_rewarded(Profile *profile, RewardedRun run) {
    profile->rewarded =
        reserve(profile->rewarded, &profile->rewarded_capacity, profile->rewarded_count + 1, sizeof run);
    profile->rewarded[profile->rewarded_count++] = run;
}

static bool read_progress(const cJSON *document, Reading *reading, Error *error) {
    Profile *profile = reading->profile;
    Progress progress = progress_new(profile->rules);
    if (!progress_from_json(profile->rules, document, &progress, error)) {
        progress_free(&progress);
        return false;
    }
    /* The game's screens hold a pointer to its own struct, so that stays where it is. */
    GameProgress *own = memcpy(profile->progress.own, progress.own, career_of(profile->rules)->progress_size);
    profile->progress = progress;
    profile->progress.own = own;
    progress_free(&progress);

    profile->rewarded_count = 0;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, cJSON_GetObjectItemCaseSensitive(document, "rewarded")) {
        RewardedRun run = {0};
        if (fields_from_json(rewarded_fields, entry, &run, error)) {
            remember_rewarded(profile, run);
        }
    }
    return true;
}

static cJSON *to_document(const Profile *profile) {
    cJSON *document = document_new(progress_file(profile).format);
    cJSON_AddNumberToObject(document, "rules", profile->rules->version);
    progress_to_json(profile->rules, &profile->progress, document);
    cJSON *rewarded = cJSON_AddArrayToObject(document, "rewarded");
    for (int i = 0; i < profile->rewarded_count; i++) {
        if (profile->rewarded[i].in_a_slot || i >= profile->rewarded_count - RECENT_RUNS_REMEMBERED) {
            cJSON_AddItemToArray(rewarded, fields_to_json(rewarded_fields, &profile->rewarded[i]));
        }
    }
    return document;
}

void profile_refresh(Profile *profile) {
    const StoredFile file = progress_file(profile);
    storage_read(profile->storage, &file, read_progress, &(Reading){profile});
    /* Some achievements are there from the start. */
    progress_award(profile->rules, &profile->progress);
}

void profile_open(Profile *profile, const Rules *rules, Storage *storage, Toasts *toasts) {
    *profile = (Profile){.rules = rules, .storage = storage, .toasts = toasts, .progress = progress_new(rules)};
    profile_refresh(profile);
}

void profile_close(Profile *profile) {
    progress_free(&profile->progress);
    free(profile->rewarded);
    cJSON_Delete(profile->before_last_run);
    cJSON_Delete(profile->after_last_run);
}

void profile_begin_change(Profile *profile) {
    const StoredFile file = progress_file(profile);
    profile->lock = storage_lock(profile->storage, &file);
    profile_refresh(profile);
}

static void announce(Profile *profile, uint32_t achievements) {
    for (int i = 0; i < career_of(profile->rules)->achievement_count; i++) {
        if (achievements & 1u << i) {
            profile->progress.achieved[i] = true;
            toasts_add_achievement(profile->toasts, &career_of(profile->rules)->achievements[i]);
        }
    }
}

void profile_end_change(Profile *profile) {
    const StoredFile file = progress_file(profile);
    announce(profile, progress_award(profile->rules, &profile->progress));
    /* A total that outgrew its range would make the whole file unreadable. */
    fields_clamp(career_of(profile->rules)->progress_fields, profile->progress.own);
    storage_write(profile->storage, &file, to_document(profile), profile->lock);
}

static RewardedRun *find_rewarded(const Profile *profile, const Run *run) {
    for (int i = 0; i < profile->rewarded_count; i++) {
        if (profile->rewarded[i].id == run->id) {
            return &profile->rewarded[i];
        }
    }
    return NULL;
}

/* True the first time for each run. */
static bool claim_reward(Profile *profile, const Run *run, bool in_a_slot) {
    RewardedRun *known = find_rewarded(profile, run);
    if (known) {
        known->in_a_slot = known->in_a_slot || in_a_slot;
        return false;
    }
    remember_rewarded(profile, (RewardedRun){run->id, in_a_slot});
    return !run->borrowed;
}

void profile_count_run(Profile *profile, const Run *run) {
    profile_begin_change(profile);
    cJSON_Delete(profile->before_last_run);
    cJSON_Delete(profile->after_last_run);
    profile->before_last_run = to_document(profile);
    progress_count_run(&profile->progress, run, !claim_reward(profile, run, run->in_a_slot));
    profile_end_change(profile);
    profile->after_last_run = to_document(profile);
}

void profile_leave_runs(Profile *profile, const Run *left, const Run *dropped) {
    profile_begin_change(profile);
    if (dropped && claim_reward(profile, dropped, true) && career_of(profile->rules)->reward) {
        career_of(profile->rules)->reward(profile->progress.own, dropped->state, dropped->level);
    }
    progress_count_run(&profile->progress, left, true);
    profile_end_change(profile);
}

void profile_take_back_run(Profile *profile) {
    profile_begin_change(profile);
    cJSON *now = to_document(profile);
    if (cJSON_Compare(now, profile->after_last_run, true)) {
        const Progress counted = profile->progress;
        Error error;
        read_progress(profile->before_last_run, &(Reading){profile}, &error);
        memcpy(profile->progress.achieved, counted.achieved, sizeof counted.achieved);
    }
    cJSON_Delete(now);
    profile_end_change(profile);
}

void profile_award_early(Profile *profile, const Run *run) {
    Progress trial = progress_copy(profile->rules, &profile->progress);
    progress_count_run(&trial, run, run->borrowed || find_rewarded(profile, run));
    const uint32_t earned = progress_award(profile->rules, &trial);
    progress_free(&trial);
    if (earned) {
        profile_begin_change(profile);
        announce(profile, earned);
        profile_end_change(profile);
    }
}
