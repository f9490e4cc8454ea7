#include "support/testing.h"

#include "core/run_file.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

Run *start_run(const Rules *rules, const char *level, uint32_t seed) {
    Error error;
    Run *run = run_open(rules, level, seed, &error);
    if (!run) {
        fail_msg("%s", error.message);
    }
    return run;
}

Run *resume_run(const Rules *rules, const char *path) {
    Error error;
    Run *run = save_read_file(rules, path, &error);
    if (!run) {
        fail_msg("%s", error.message);
    }
    return run;
}

void hold(Run *run, ActionSet actions, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_step(run, input_holding(run->input, actions));
    }
}

int count_events(const Run *run, int kind) {
    int count = 0;
    for (int i = 0; i < run->events.count; i++) {
        count += run->events.list[i].kind == kind;
    }
    return count;
}

static Path scratch_folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_scratch_folder(void) { nftw(scratch_folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

Path scratch_path(const char *name) {
    if (!scratch_folder.text[0]) {
        scratch_folder = path_join(P_tmpdir, "recess-test-XXXXXX");
        assert_non_null(mkdtemp(scratch_folder.text));
        atexit(remove_scratch_folder);
    }
    return path_join(scratch_folder.text, name);
}

Path scratch_file(const char *name, const char *content) {
    const Path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

Bytes read_whole(const char *path) {
    Bytes content = {0};
    Error error;
    if (!file_read(path, &content, &error)) {
        fail_msg("%s", error.message);
    }
    return content;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("'%s' is not in '%s'", part, text);
    }
}
