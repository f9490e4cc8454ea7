/* Every payment and purchase that ever changed a career's totals, each under its own id. It is what lets a run be paid
 * in parts and never twice, and two copies of a career be joined. It only grows, so it is kept as the text that is
 * stored, and only the line that is wanted is read:
 *
 *     8394df32689e767d over counted coins=12
 *     5ac7808cf9a0a258 coins=-300
 */
#pragma once

#include "core/career.h"

typedef enum {
    MARK_OVER,    /* the branch has ended or was given up, so its automatic saves are void */
    MARK_COUNTED, /* the run is among its level's finishes */
    MARK_PREPAID, /* Recess 0.2.0 paid the run, and did not note how much */
    MARK_COUNT,
} Mark;

typedef struct {
    uint64_t id;
    bool marks[MARK_COUNT];
    Amounts amounts;
} LedgerEntry;

/* Starts as {career}. */
typedef struct {
    const Career *career;
    Bytes lines;
} Ledger;

/* An id that is not there has an empty entry. */
LedgerEntry ledger_find(const Ledger *ledger, uint64_t id);
void ledger_put(Ledger *ledger, const LedgerEntry *entry);

/* What one ledger lacked of another. */
typedef struct {
    bool any;
    Amounts amounts;
} LedgerNews;

/* Gives `ours` every entry of both. Of one that is in both, the further state counts. */
void ledger_join(Ledger *ours, const Ledger *theirs, LedgerNews *for_us, LedgerNews *for_them);

/* Appends " coins=12" for each amount that is not 0. */
void amounts_print(const Career *career, const Amounts *amounts, Bytes *text);

/* Reads them back from one line, and passes over other words. */
Amounts amounts_parse(const Career *career, const char *line);
