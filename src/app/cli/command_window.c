#include "app/cli/commands.h"

ExitStatus command_launcher(const Options *options, Error *error) {
    (void)options;
    fail(error, "no window yet");
    return EXIT_BAD_INPUT;
}
ExitStatus command_play(const Options *options, Error *error) { return command_launcher(options, error); }
ExitStatus command_replay(const Options *options, Error *error) { return command_launcher(options, error); }
