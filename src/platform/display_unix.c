#include "platform/display.h"

#include "base/file.h"

/* Asking OpenGL would cost more than the rest of the start. */
bool display_has_gpu(void) {
#ifdef __linux__
    return file_exists("/dev/dri/renderD128") || file_exists("/dev/dri/renderD129") || file_exists("/dev/nvidiactl") ||
           file_exists("/dev/dxg");
#else
    return true;
#endif
}

float display_units_per_point(void) { return 1; }
