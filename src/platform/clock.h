/* Time, for everything but the rules. */
#pragma once

#include "base/text.h"

/* Seconds since some fixed moment; never goes back. */
double clock_seconds(void);

/* The calendar, as seconds since 1970. */
int64_t clock_now(void);

/* The local date, as 20270131. */
int clock_today(void);

/* "2027-01-31 14:05", in local time. */
Phrase clock_describe(int64_t moment);

/* Different on every call and in every process; for seeds and the names of runs. */
uint64_t clock_unique_bits(void);
