/* Holds a file open as a virus scanner does, starts a command that replaces it, and lets go a moment after the new
 * content is ready: scanner FILE TEMPORARY_FILE COMMAND. Its status is the command's. */
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    if (argc != 4) {
        return 1;
    }
    HANDLE file = CreateFileA(argv[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if ((intptr_t)file == -1 || !CreateProcessA(NULL, argv[3], NULL, NULL, FALSE, 0, NULL, NULL, &start, &process)) {
        return 1;
    }
    while (GetFileAttributesA(argv[2]) == INVALID_FILE_ATTRIBUTES &&
           WaitForSingleObject(process.hProcess, 5) == WAIT_TIMEOUT) {
    }
    Sleep(200);
    CloseHandle(file);
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
