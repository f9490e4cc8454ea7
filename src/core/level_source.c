#include "core/level_source.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/level_format.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool level_file_read(LevelFile *file, const LevelFormat *format, const char *path_on_disk, Error *error) {
    file->stamp = file_stamp(path_on_disk);
    return (format->read ? format->read : file_read)(path_on_disk, &file->content, error);
}

static const LevelFile *too_many_files(Error *error) {
    fail(error, tr("a level may use at most %d files and %d MB"), MAX_LEVEL_FILES, FILE_MAX_MEGABYTES);
    return NULL;
}

/* Windows opens a path that begins with two slashes as another machine's share. */
static bool is_remote(const char *path) { return strstr(path, "://") || strspn(path, "/\\") >= 2; }

/* A save or replay holds its files' names as UTF-8, even those that were not. */
static bool is_named(const LevelFile *file, const char *path) {
    Bytes repaired = encoding_repaired(path);
    const bool same = text_equal(file->path, path) || text_equal(file->path, repaired.data);
    bytes_free(&repaired);
    return same;
}

const char *level_bare_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) {
        name--;
    }
    return name;
}

Path level_source_stem(const LevelSource *source) {
    Path stem = path_with_suffix(source->files[0].path, "");
    stem.text[strcspn(stem.text, ".")] = 0;
    return stem;
}

const LevelFile *level_source_find(const LevelSource *source, const LevelFile *from, const char *relative_path) {
    const Path path = path_beside(from->path, relative_path);
    for (int i = 0; i < source->file_count; i++) {
        if (is_named(&source->files[i], path.text)) {
            return &source->files[i];
        }
    }
    return NULL;
}

const LevelFile *level_source_open(LevelSource *source, const LevelFile *from, const char *relative_path,
                                   Error *error) {
    const LevelFile *known = level_source_find(source, from, relative_path);
    if (known) {
        return known;
    }
    const Path path = path_beside(from->path, relative_path);
    size_t total_size = 0;
    for (int i = 0; i < source->file_count; i++) {
        total_size += source->files[i].content.size;
    }
    if (is_remote(relative_path)) {
        fail(error, "%s: %s", relative_path, tr("nothing is fetched from a network; copy it next to the level"));
        return NULL;
    }
    if (source->sealed || text_equal(path.text, "-")) {
        fail(error, "%s: %s", path.text, tr("no such file or folder"));
        return NULL;
    }
    if (source->file_count == MAX_LEVEL_FILES) {
        return too_many_files(error);
    }
    LevelFile *file = &source->files[source->file_count];
    const Path on_disk = path_beside(source->name, path.text);
    /* A pipe or a device has no size, and reading one might never end. */
    if (file_exists(on_disk.text) && file_stamp(on_disk.text).size == 0) {
        fail(error, "%s: %s", on_disk.text, tr("empty, or not an ordinary file"));
        return NULL;
    }
    if (!level_file_read(file, source->format, on_disk.text, error)) {
        return NULL;
    }
    if (total_size + file->content.size > (size_t)FILE_MAX_MEGABYTES << 20) {
        bytes_free(&file->content);
        return too_many_files(error);
    }
    file->path = duplicate_text(path.text);
    source->file_count++;
    return file;
}

__attribute__((format(printf, 4, 0))) static void add_remark(LevelProblem *list, int *count, int line,
                                                             const char *format, va_list arguments) {
    if (*count == MAX_LEVEL_PROBLEMS) {
        return;
    }
    LevelProblem *remark = &list[(*count)++];
    char cause[sizeof remark->cause.message + 1];
    vsnprintf(cause, sizeof cause, format, arguments);
    remark->line = line;
    fail(&remark->cause, "%s", cause);
}

void level_report_problem(LevelReport *report, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_remark(report->problems, &report->problem_count, line, format, arguments);
    va_end(arguments);
}

void level_report_note(LevelReport *report, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_remark(report->notes, &report->note_count, line, format, arguments);
    va_end(arguments);
}

Error level_describe_remark(const LevelProblem *remark) {
    Error described = remark->cause;
    if (remark->line > 0) {
        fail(&described, tr("line %d: %s"), remark->line, remark->cause.message);
    }
    return described;
}

Phrase level_summarize_notes(const LevelReport *report) {
    const Error first = report->note_count > 0 ? level_describe_remark(report->notes) : (Error){""};
    return report->note_count > 1 ? phrase(tr("%s (and %d more)"), first.message, report->note_count - 1)
                                  : phrase("%s", first.message);
}

void level_report_count(LevelReport *report, const char *name, int value) {
    if (report->count_count < MAX_LEVEL_COUNTS) {
        report->counts[report->count_count++] = (LevelCount){name, value};
    }
}
