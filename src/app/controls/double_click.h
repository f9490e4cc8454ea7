/* Many people double-click everything. The second click would act on whatever the first has put under the pointer: a
 * ware in the store that it opened, or the question that it raised. So it is dropped, unless both clicks are of the
 * kind that one makes in quick succession on purpose. */
#pragma once

#include "base/vec.h"

#include <stdbool.h>

typedef struct {
    Vec2 at;
    const char *screen; /* its name */
    bool by_finger;
    bool may_repeat; /* it is on a stepper, a pager or a letter key, or on no widget at all */
} Click;

/* Starts as {0}. */
typedef struct {
    Click first;
    float seconds_left; /* in which another click is its second */
} DoubleClick;

void double_click_wait(DoubleClick *watch, float elapsed);

/* Whether the click counts. One that does may be the first of the next pair. */
bool double_click_admits(DoubleClick *watch, Click click);
