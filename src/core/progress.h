/* What a player has achieved in one game: records, unlocks and achievements. */
#pragma once

#include "core/run.h"

/* A new player's. */
Progress progress_new(const Rules *rules);
Progress progress_copy(const Rules *rules, const Progress *progress);
void progress_free(Progress *progress);

/* Adds members to `json`. */
void progress_to_json(const Rules *rules, const Progress *progress, cJSON *json);
bool progress_from_json(const Rules *rules, const cJSON *json, Progress *progress, Error *error);

/* Raises the records to those of a run that has ended or is left. Only its first finish adds to the level's counts. */
void progress_note_run(Progress *progress, const Run *run, bool is_first_finish);

void progress_note_failure(Progress *progress, int level_index);

/* Raises every record to the better of the two. */
void progress_raise(const Rules *rules, Progress *progress, const Progress *other);

/* Marks the achievements whose goals are met. Returns a bit for each that is new. */
uint32_t progress_award(const Rules *rules, Progress *progress);

/* In a campaign a win opens the next two levels, so that no single one can stop a player. What was once open stays so.
 * A bonus level opens as its career says. */
bool progress_level_is_open(const Progress *progress, int level_index);

/* Starts a run with the loadout that this progress gives. */
Run *progress_start_run(const Progress *progress, Level *level, uint32_t seed);
