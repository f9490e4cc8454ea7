/* cmocka, and the few helpers that many tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's macro would hide the project's function of that name. */
#undef fail
#undef fail_msg
/* This version lets the analyser see that it does not return. */
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/run.h"

/* What a test program returns when the files it needs are absent. */
enum { EXIT_SKIPPED = 77 };

#define SHARED_LEVELS PROJECT_FOLDER "/../shared/levels"

/* Fails the test if the level does not open. */
Run *start_run(const Rules *rules, const char *level, uint32_t seed);

/* The same for a save. */
Run *resume_run(const Rules *rules, const char *path);

/* Steps with these actions held and the pointer where it was. */
void hold(Run *run, ActionSet actions, int ticks);

/* How many events of a kind the last tick gave. */
int count_events(const Run *run, int kind);

/* A path in a folder that is removed when the test program ends. */
Path scratch_path(const char *name);
Path scratch_file(const char *name, const char *content);

/* A whole file as text; the caller frees it. */
Bytes read_whole(const char *path);

/* Fails the test, showing both, unless `text` has `part` in it. */
void assert_contains(const char *text, const char *part);
