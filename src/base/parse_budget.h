/* A parsed document takes many times the memory of its text, so a file's size alone does not bound it. The
 * documents that are open together draw on one budget, and the one that would overdraw it is refused. */
#pragma once

#include "base/error.h"
#include "base/translate.h"

enum { PARSE_MAX_MEGABYTES = 160, PARSE_MAX_DEPTH = 64, ALLOCATION_OVERHEAD = 16 };

/* Starts as {0}. */
typedef struct {
    size_t bytes_used;
} ParseBudget;

static inline bool parse_budget_holds(const ParseBudget *budget) {
    return budget->bytes_used <= (size_t)PARSE_MAX_MEGABYTES << 20;
}

static inline bool parse_budget_spend(ParseBudget *budget, size_t bytes, Error *error) {
    budget->bytes_used += bytes;
    return parse_budget_holds(budget) ||
           fail(error, tr("too many values: reading them would take more than %d MB"), PARSE_MAX_MEGABYTES);
}
