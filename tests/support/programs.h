/* Running other programs from a test, with no shell in between. Each list of arguments ends with NULL. */
#pragma once

#include "base/bytes.h"

#include <sys/types.h>

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int status; /* the exit status, or 128 + the signal */
    char out[16384], err[4096];
} Outcome;

/* `input` is its standard input; it may be NULL. */
Outcome run_program(const char *const *arguments, const char *input);

/* In the background; it is stopped, at the latest, when the test program ends. */
pid_t start_program(const char *const *arguments);

/* Sends the signal, unless it is 0, and returns the program's status. */
int stop_program(pid_t program, int signal);

void sleep_milliseconds(int milliseconds);
