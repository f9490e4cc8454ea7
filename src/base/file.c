#include "base/file.h"

#include "base/text.h"
#include "base/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Path path_of(const char *start, size_t start_length, const char *middle, const char *end) {
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s%s%s", (int)start_length, start, middle, end);
    return path;
}

Path path_join(const char *folder, const char *name) { return path_of(folder, strlen(folder), "/", name); }

Path path_with_suffix(const char *path, const char *suffix) { return path_of(path, strlen(path), "", suffix); }

Path path_beside(const char *file, const char *relative) {
    return path_of(file, relative[0] == '/' ? 0 : (size_t)(path_file_name(file) - file), "", relative);
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool fail_with_errno(Error *error, const char *path) {
    static const struct {
        int code;
        const char *text;
    } causes[] = {
        {ENOENT, N_("no such file or folder")}, {EACCES, N_("permission denied")},    {EISDIR, N_("it is a folder")},
        {ENOSPC, N_("the disk is full")},       {EROFS, N_("the disk is read-only")},
    };
    const char *cause = strerror(errno);
    for (size_t i = 0; i < sizeof causes / sizeof causes[0]; i++) {
        if (causes[i].code == errno) {
            cause = tr(causes[i].text);
        }
    }
    return fail(error, "%s: %s", path, cause);
}

static bool read_stream(FILE *stream, const char *path, Bytes *content, Error *error) {
    char chunk[16384];
    size_t size = 0;
    while ((size = fread(chunk, 1, sizeof chunk, stream)) > 0) {
        if (content->size + size > (size_t)FILE_MAX_MEGABYTES << 20) {
            return fail(error, tr("%s: larger than the limit of %d MB"), path, FILE_MAX_MEGABYTES);
        }
        bytes_append(content, chunk, size);
    }
    return !ferror(stream) || fail_with_errno(error, path);
}

bool file_read(const char *path, Bytes *content, Error *error) {
    FILE *stream = text_equal(path, "-") ? stdin : fopen(path, "rb");
    if (!stream) {
        return fail_with_errno(error, path);
    }
    *content = (Bytes){0};
    bytes_append(content, "", 0);
    const bool read = read_stream(stream, path, content, error);
    if (stream != stdin) {
        fclose(stream);
    }
    if (!read) {
        bytes_free(content);
    }
    return read;
}

static void convert_from_utf16(Bytes *content) {
    Bytes converted = {0};
    bytes_append(&converted, "", 0);
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    char *rest = content->data;
    for (size_t left = content->size, room = 0; left > 0 && room < 4;) {
        char chunk[4096];
        char *out = chunk;
        room = sizeof chunk;
        iconv(converter, &rest, &left, &out, &room);
        bytes_append(&converted, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    if (rest == content->data + content->size) {
        bytes_free(content);
        *content = converted;
    } else {
        bytes_free(&converted);
    }
}

bool file_read_text(const char *path, Bytes *content, Error *error) {
    if (!file_read(path, content, error)) {
        return false;
    }
    if (strncmp(content->data, "\xff\xfe", 2) == 0 || strncmp(content->data, "\xfe\xff", 2) == 0) {
        convert_from_utf16(content);
    } else if (strncmp(content->data, "\xef\xbb\xbf", 3) == 0) {
        content->size -= 3;
        memmove(content->data, content->data + 3, content->size + 1);
    }
    if (strlen(content->data) != content->size) {
        bytes_free(content);
        return fail(error, "%s: %s", path, tr("not a text file"));
    }
    return true;
}

/* Leaves the cause of a failure in errno. */
static bool write_directly(const char *path, const Bytes *content, bool is_new) {
    FILE *stream = fopen(path, is_new ? "wbx" : "wb");
    if (!stream) {
        return false;
    }
    const bool written = fwrite(bytes_text(content), 1, content->size, stream) == content->size &&
                         fflush(stream) == 0 && (!is_new || fsync(fileno(stream)) == 0);
    const int cause = errno;
    fclose(stream);
    errno = cause;
    return written;
}

/* A rename lasts through a power cut only once its folder is synced. */
static void sync_folder_of(const char *path) {
    const int folder = open(path_beside(path, ".").text, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool file_write(const char *path, const Bytes *content, const char *backup, Error *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    /* Renaming would replace a device, a pipe or a link instead of writing to it. */
    if (exists && !S_ISREG(status.st_mode)) {
        return write_directly(path, content, false) || fail_with_errno(error, path);
    }
    Path resolved;
    const char *target = realpath(path, resolved.text) ? resolved.text : path;
    const Path temporary = path_with_suffix(target, ".recess-tmp");
    file_remove(temporary.text);
    if (!write_directly(temporary.text, content, true) || (exists && backup && rename(target, backup) != 0) ||
        rename(temporary.text, target) != 0) {
        fail_with_errno(error, path);
        file_remove(temporary.text);
        return false;
    }
    sync_folder_of(target);
    return true;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_rename(const char *path, const char *new_path, Error *error) {
    return rename(path, new_path) == 0 || fail_with_errno(error, path);
}

void file_remove(const char *path) { unlink(path); }

bool folder_create(const char *path, Error *error) {
    Path partial = path_with_suffix(path, "/");
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        if (!file_exists(partial.text) && mkdir(partial.text, 0700) != 0 && errno != EEXIST) {
            return fail_with_errno(error, partial.text);
        }
        *slash = '/';
    }
    return true;
}

FileLock file_lock(const char *path) {
    /* Where the lock cannot be made nothing can be written either, and that write reports it. */
    const FileLock lock = {open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    if (lock.descriptor >= 0) {
        flock(lock.descriptor, LOCK_EX);
    }
    return lock;
}

void file_unlock(FileLock lock) {
    if (lock.descriptor >= 0) {
        close(lock.descriptor);
    }
}
