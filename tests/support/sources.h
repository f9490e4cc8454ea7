/* The project's own source files, for the tests that read them. */
#pragma once

/* `path` is relative to src/. Returns how many .c and .h files there were. */
int visit_sources(void (*visit)(const char *path, const char *text));
