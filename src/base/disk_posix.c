#include "base/disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool disk_is_separator(char character) { return character == '/'; }

bool disk_is_absolute(const char *path) { return path[0] == '/'; }

Entry disk_entry(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (Entry){0};
    }
    return (Entry){S_ISREG(status.st_mode)   ? ENTRY_FILE
                   : S_ISDIR(status.st_mode) ? ENTRY_FOLDER
                                             : ENTRY_OTHER,
                   {(int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec, status.st_size},
                   (uint64_t)status.st_dev,
                   status.st_ino};
}

bool disk_list(const char *path, Bytes *names) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        bytes_append(names, entry->d_name, strlen(entry->d_name) + 1);
    }
    closedir(folder);
    return true;
}

Path disk_resolve(const char *path) {
    Path resolved;
    return realpath(path, resolved.text) ? resolved : path_with_suffix(path, "");
}

FILE *disk_open(const char *path, OpenMode mode) {
    return fopen(path, mode == OPEN_TO_READ ? "rb" : mode == OPEN_TO_WRITE ? "wb" : "wbx");
}

bool disk_sync(FILE *stream) { return fsync(fileno(stream)) == 0; }

bool disk_rename(const char *path, const char *new_path) {
    if (rename(path, new_path) != 0) {
        return false;
    }
    const int folder = open(path_beside(new_path, ".").text, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool disk_make_folder(const char *path) { return mkdir(path, 0700) == 0; }

void file_remove(const char *path) { unlink(path); }

FileLock file_lock(const char *path) {
    const FileLock lock = {open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    if (lock.descriptor >= 0) {
        flock(lock.descriptor, LOCK_EX);
    }
    return lock;
}
