#include "app/cli/commands.h"
#include "platform/process.h"

int main(int argc, char **argv) { return (int)run_command_line(argc - 1, process_start(argc, argv) + 1); }
