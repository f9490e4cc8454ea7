/* Linked with the program's own main, this makes the one that the window tests drive. It is the same but for one thing:
 * what a browser tells a screen reader goes to the file widgets-PID in its home, as lines of "x y width height name".
 */
#include "base/file.h"
#include "base/text.h"
#include "platform/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void describe_to_file(const HostWidget *widgets, int count, const char *message) __asm__("__wrap_host_describe_screen");

void describe_to_file(const HostWidget *widgets, int count, const char *message) {
    (void)message;
    const Path path = path_join(getenv("HOME"), phrase("widgets-%d", (int)getpid()).text);
    const Path unfinished = path_with_suffix(path.text, ".new");
    FILE *file = fopen(unfinished.text, "w");
    if (!file) {
        abort();
    }
    for (const HostWidget *widget = widgets; widget < widgets + count; widget++) {
        fprintf(file, "%.0f %.0f %.0f %.0f %s\n", widget->area.x, widget->area.y, widget->area.w, widget->area.h,
                widget->name);
    }
    fclose(file);
    rename(unfinished.text, path.text);
}
