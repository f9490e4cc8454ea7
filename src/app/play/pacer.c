#include "app/play/pacer.h"

#include "core/input.h"

#include <math.h>

int pacer_advance(Pacer *pacer, double elapsed_seconds, double speed) {
    double ticks = fmin(elapsed_seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * speed;
    const double whole = round(ticks);
    if (whole >= 1 && fabs(ticks - whole) < 0.15) {
        pacer->jitter += ticks - whole;
        /* A display that is truly faster or slower than 60 Hz gets its time back, a little in each frame. */
        const double returned = pacer->jitter - fmax(fmin(pacer->jitter, 0.5), -0.5);
        pacer->jitter -= returned;
        ticks = whole + returned;
    }
    const double due = ceil(ticks - pacer->ahead - 1e-9);
    pacer->ahead += due - ticks;
    return (int)due;
}

float pacer_alpha(const Pacer *pacer) { return (float)fmin(1 - pacer->ahead, 1); }
