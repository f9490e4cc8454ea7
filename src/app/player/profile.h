/* One game's stored progress. Every change reads the file afresh under its lock, so two running copies add to
 * each other's progress instead of replacing it. */
#pragma once

#include "app/storage/storage.h"
#include "core/progress.h"

/* A run that has had its reward. */
typedef struct {
    uint64_t id;
    bool in_a_slot; /* it may be loaded at any later time, so it is never forgotten */
} RewardedRun;

typedef struct {
    const Rules *rules;
    Storage *storage;
    Toasts *toasts;
    Progress progress;
    RewardedRun *rewarded;
    int rewarded_count, rewarded_capacity;
    FileLock lock;

    /* For profile_take_back_run. */
    cJSON *before_last_run, *after_last_run;
} Profile;

void profile_open(Profile *profile, const Rules *rules, Storage *storage, Toasts *toasts);
void profile_close(Profile *profile);

/* Takes in what another copy of the program has stored. */
void profile_refresh(Profile *profile);

/* The progress may be changed between these two. The second awards achievements and stores it. */
void profile_begin_change(Profile *profile);
void profile_end_change(Profile *profile);

/* Counts a run that has ended or was given up. */
void profile_count_run(Profile *profile, const Run *run);

/* Notes the records of an unfinished run that the player leaves behind, and pays for an older one that is about
 * to be dropped, if there is one. The first is not paid yet, as it can still be taken up again. */
void profile_leave_runs(Profile *profile, const Run *left, const Run *dropped);

/* Undoes the last profile_count_run, when the player rewinds from the result, so that the run can be counted
 * again when it ends anew. Achievements stay. It does nothing if the progress has changed since. */
void profile_take_back_run(Profile *profile);

/* Awards now whatever the run would earn if it ended here. */
void profile_award_early(Profile *profile, const Run *run);
