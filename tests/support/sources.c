#include "support/sources.h"

#include "support/testing.h"

#include <ftw.h>

#define SOURCE_FOLDER PROJECT_FOLDER "/src/"

static void (*visitor)(const char *path, const char *text);
static int visited;

static int visit_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)place;
    if (kind == FTW_F && (text_ends_with(path, ".c") || text_ends_with(path, ".h"))) {
        Bytes content = read_whole(path);
        visitor(path + sizeof SOURCE_FOLDER - 1, content.data);
        bytes_free(&content);
        visited++;
    }
    return 0;
}

int visit_sources(void (*visit)(const char *path, const char *text)) {
    visitor = visit;
    visited = 0;
    nftw(SOURCE_FOLDER, visit_entry, 16, FTW_PHYS);
    return visited;
}
