/* Runs a command as Windows' prompt runs a windowed program: without passing its console on. Wine's cmd does pass it
 * on, and so would not show whether recess.exe finds it. */
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    if (argc != 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start, &process)) {
        return 1;
    }
    return (int)WaitForSingleObject(process.hProcess, INFINITE);
}
