/* What a player has achieved in one game, and how a run adds to it. This happens outside `step`, so that
 * rewinding or loading cannot earn anything twice. */
#pragma once

#include "core/run.h"

/* A new player's. */
Progress progress_new(const Rules *rules);
Progress progress_copy(const Rules *rules, const Progress *progress);
void progress_free(Progress *progress);

/* Adds members to `json`. */
void progress_to_json(const Rules *rules, const Progress *progress, cJSON *json);
bool progress_from_json(const Rules *rules, const cJSON *json, Progress *progress, Error *error);

/* Counts a run that ended or was given up. What adds up is left out if the run was `already_rewarded`. */
void progress_count_run(Progress *progress, const Run *run, bool already_rewarded);

/* Marks the achievements whose goals are met. Returns a bit for each that is new. */
uint32_t progress_award(const Rules *rules, Progress *progress);

/* In a campaign a win opens the next two levels, so that no single one can stop a player. */
bool progress_level_is_open(const Progress *progress, int level_index);

/* Starts a run with the loadout that this progress gives. */
Run *progress_start_run(const Progress *progress, Level *level, uint32_t seed);
