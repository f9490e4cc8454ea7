#include "app/cli/commands.h"
#include "platform/process.h"

int main(int argc, char **argv) { return (int)run_command_line(argc, process_start(argc, argv)); }
