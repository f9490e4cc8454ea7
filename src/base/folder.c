#include "base/folder.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static FileStamp stamp_of(const struct stat *status) {
    return (FileStamp){(int64_t)status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec, status->st_size};
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : (FileStamp){0};
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

typedef struct {
    size_t root_length;
    const char *const *endings;
    Listing *listing;
    Error *error;
    struct stat enclosing[FOLDER_MAX_DEPTH];
} Walk;

static bool add_file(Walk *walk, const char *path, const struct stat *status) {
    Listing *listing = walk->listing;
    const char *const *ending = walk->endings;
    while (*ending && !text_ends_with(path, *ending)) {
        ending++;
    }
    if (!*ending) {
        return true;
    }
    if (listing->count == FOLDER_MAX_FILES) {
        return fail(walk->error, tr("%s: more than %d files"), path_beside(path, "").text, FOLDER_MAX_FILES);
    }
    listing->files = reserve(listing->files, &listing->capacity, listing->count + 1, sizeof(ListedFile));
    listing->files[listing->count++] = (ListedFile){duplicate_text(path + walk->root_length + 1), stamp_of(status)};
    return true;
}

static bool visit(Walk *walk, const char *path, int depth) {
    struct stat status = {0};
    /* A link that leads nowhere is listed, so that whoever reads it says so. */
    if (depth > 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode))) {
        return add_file(walk, path, &status);
    }
    if (depth > 0 && !S_ISDIR(status.st_mode)) {
        return true;
    }
    for (int i = 0; i < depth; i++) {
        if (walk->enclosing[i].st_dev == status.st_dev && walk->enclosing[i].st_ino == status.st_ino) {
            return true;
        }
    }
    if (depth == FOLDER_MAX_DEPTH) {
        return fail(walk->error, tr("%s: folders are nested more than %d deep"), path, FOLDER_MAX_DEPTH);
    }
    DIR *folder = stat(path, &walk->enclosing[depth]) == 0 ? opendir(path) : NULL;
    if (!folder) {
        return fail(walk->error, "%s: %s", path, errno == EACCES ? tr("permission denied") : strerror(errno));
    }
    bool whole = true;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] != '.' && !visit(walk, path_join(path, entry->d_name).text, depth + 1)) {
            whole = false;
        }
    }
    closedir(folder);
    return whole;
}

bool folder_list(const char *path, const char *const *endings, Listing *listing, Error *error) {
    return visit(&(Walk){.root_length = strlen(path), .endings = endings, .listing = listing, .error = error}, path, 0);
}
