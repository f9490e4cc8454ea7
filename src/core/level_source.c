#include "core/level_source.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdarg.h>
#include <stdio.h>

const LevelFile *level_source_open(LevelSource *source, const LevelFile *from, const char *relative_path,
                                   Error *error) {
    const Path path = path_beside(from->path, relative_path);
    size_t total_size = 0;
    for (int i = 0; i < source->file_count; i++) {
        if (text_equal(source->files[i].path, path.text)) {
            return &source->files[i];
        }
        total_size += source->files[i].content.size;
    }
    if (source->sealed || text_equal(path.text, "-")) {
        fail(error, "%s: %s", path.text, tr("no such file or folder"));
        return NULL;
    }
    if (source->file_count == MAX_LEVEL_FILES || total_size > (size_t)FILE_MAX_MEGABYTES << 20) {
        fail(error, tr("a level may use at most %d files and %d MB"), MAX_LEVEL_FILES, FILE_MAX_MEGABYTES);
        return NULL;
    }
    LevelFile *file = &source->files[source->file_count];
    const Path on_disk = path_beside(source->name, path.text);
    file->stamp = file_stamp(on_disk.text);
    if (!file_read(on_disk.text, &file->content, error)) {
        return NULL;
    }
    file->path = duplicate_text(path.text);
    source->file_count++;
    return file;
}

void level_report_problem(LevelReport *report, int line, const char *format, ...) {
    if (report->problem_count == MAX_LEVEL_PROBLEMS) {
        return;
    }
    LevelProblem *problem = &report->problems[report->problem_count++];
    char cause[sizeof problem->cause.message + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problem->line = line;
    fail(&problem->cause, "%s", cause);
}

void level_report_count(LevelReport *report, const char *name, int value) {
    if (report->count_count < MAX_LEVEL_COUNTS) {
        report->counts[report->count_count++] = (LevelCount){name, value};
    }
}
