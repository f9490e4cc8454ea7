/* For simulated careers, in which no run comes back, so that no ledger has to be kept. */
#pragma once

#include "core/account.h"

/* Pays the run in full, and notes its records. */
static inline void count_new_run(Progress *progress, const Run *run) {
    Account account = {run->rules, *progress, {.career = career_of(run->rules)}};
    account_settle(&account, run);
    *progress = account.progress;
    bytes_free(&account.ledger.lines);
}
