/* Windows takes every name only as UTF-16; its calls for plain strings read them in the user's code page. */
#include "base/disk.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

typedef struct {
    wchar_t text[sizeof(Path)];
} WidePath;

static WidePath widen(const char *path) {
    WidePath wide = {L""};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, sizeof(Path) - 1);
    return wide;
}

/* Windows' own calls do not set errno. */
static bool note_failure(void) {
    const DWORD cause = GetLastError();
    errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT
            : cause == ERROR_DISK_FULL                                     ? ENOSPC
                                                                           : EACCES;
    return false;
}

bool disk_is_separator(char character) { return character == '/' || character == '\\'; }

bool disk_is_absolute(const char *path) { return disk_is_separator(path[0]) || (path[0] && path[1] == ':'); }

EntryKind disk_entry(const char *path) {
    const DWORD attributes = GetFileAttributesW(widen(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return ENTRY_NONE;
    }
    return attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE) ? ENTRY_OTHER : ENTRY_FILE;
}

Path disk_resolve(const char *path) { return path_with_suffix(path, ""); }

FILE *disk_open(const char *path, OpenMode mode) {
    FILE *stream = _wfopen(widen(path).text, mode == OPEN_TO_READ ? L"rb" : L"wb");
    if (!stream && disk_entry(path) == ENTRY_OTHER) {
        errno = EISDIR;
    }
    return stream;
}

bool disk_sync(FILE *stream) { return _commit(_fileno(stream)) == 0; }

bool disk_rename(const char *path, const char *new_path) {
    return MoveFileExW(widen(path).text, widen(new_path).text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           note_failure();
}

bool disk_make_folder(const char *path) { return _wmkdir(widen(path).text) == 0; }

void file_remove(const char *path) { _wunlink(widen(path).text); }

FileLock file_lock(const char *path) {
    const FileLock lock = {_wopen(widen(path).text, _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)};
    if (lock.descriptor >= 0) {
        const union {
            intptr_t number;
            HANDLE handle;
        } file = {_get_osfhandle(lock.descriptor)};
        LockFileEx(file.handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    }
    return lock;
}
