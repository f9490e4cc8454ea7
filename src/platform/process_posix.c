#include "platform/process.h"

char **process_start(int count, char **arguments) {
    (void)count;
    return arguments;
}
