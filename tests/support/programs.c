#include "support/programs.h"

#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static pid_t running[16];

static pid_t spawn(const char *const *arguments, const char *in, const char *out, const char *err) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, in, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, out, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (err) {
        posix_spawn_file_actions_addopen(&actions, 2, err, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    }
    pid_t program = 0;
    const int problem = posix_spawnp(&program, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (problem) {
        fail_msg("cannot start %s", arguments[0]);
    }
    return program;
}

int stop_program(pid_t program, int signal) {
    int status = 0;
    if (signal) {
        kill(program, signal);
    }
    waitpid(program, &status, 0);
    for (int i = 0; i < COUNT_OF(running); i++) {
        running[i] = running[i] == program ? 0 : running[i];
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void read_output(const char *path, char *text, size_t capacity) {
    Bytes content = read_whole(path);
    text_copy(text, capacity, bytes_text(&content));
    bytes_free(&content);
}

Outcome run_program(const char *const *arguments, const char *input) {
    const Path in = scratch_file("program.in", input ? input : "");
    const Path out = scratch_path("program.out");
    const Path err = scratch_path("program.err");
    Outcome outcome = {.status = stop_program(spawn(arguments, in.text, out.text, err.text), 0)};
    read_output(out.text, outcome.out, sizeof outcome.out);
    read_output(err.text, outcome.err, sizeof outcome.err);
    return outcome;
}

static void stop_all(void) {
    for (int i = COUNT_OF(running) - 1; i >= 0; i--) {
        if (running[i]) {
            stop_program(running[i], SIGTERM);
        }
    }
}

pid_t start_program(const char *const *arguments) {
    static bool registered;
    if (!registered) {
        registered = atexit(stop_all) == 0;
    }
    for (int i = 0; i < COUNT_OF(running); i++) {
        if (!running[i]) {
            running[i] = spawn(arguments, "/dev/null", "/dev/null", NULL);
            return running[i];
        }
    }
    fail_msg("too many programs are running");
}

void sleep_milliseconds(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}
