/* A player's progress in one game, together with the ledger that explains its totals. Nothing here is ever undone:
 * records only rise, and a run is paid what it has earned beyond what it was paid before. This happens outside `step`,
 * so rewinding or loading earns nothing twice. */
#pragma once

#include "core/ledger.h"
#include "core/progress.h"

typedef struct {
    const Rules *rules;
    Progress progress;
    Ledger ledger;
} Account;

/* A new player's. */
Account account_new(const Rules *rules);
void account_free(Account *account);

/* Adds members to `json`. */
void account_to_json(const Account *account, cJSON *json);

/* Into a new account. One that has no ledger yet opens it with the totals as they stand. */
bool account_from_json(Account *account, const cJSON *json, Error *error);

/* Pays the run and notes its records. It may be settled any number of times, at any of its moments. */
Payment account_settle(Account *account, const Run *run);

/* A bit for each achievement that settling the run would earn. */
uint32_t account_foresee(const Account *account, const Run *run);

/* The branch has ended, or was given up. */
void account_close_branch(Account *account, uint64_t branch);
bool account_branch_is_closed(const Account *account, uint64_t branch);

Amounts account_totals(const Account *account);

/* Enters how the totals have changed since `before`. What is entered under one id in two accounts counts once when
 * they are joined. */
void account_book(Account *account, uint64_t id, const Amounts *before);

/* Adds to `ours` all that `theirs` has earned, spent or reached and it has not. */
void account_join(Account *ours, const Account *theirs);

/* Call for a run that was loaded. If Recess 0.2.0 has paid for it, only what it earns from here will be. */
void account_recognise(const Account *account, Run *run);

/* What the run has earned up to now was not this player's doing, and will not be paid. */
void run_take_head_start(Run *run);
