#include "app/notices/toasts.h"

static void add(Toasts *toasts, ToastKind kind, const char *text, int tier) {
    Toast toast = {.kind = kind, .tier = tier};
    text_copy(toast.text, sizeof toast.text, text);
    for (int i = 0; i < toasts->count; i++) {
        if (text_equal(toasts->queue[i].text, toast.text)) {
            return;
        }
    }
    if (toasts->count < MAX_TOASTS) {
        toasts->queue[toasts->count++] = toast;
    }
}

void toasts_add(Toasts *toasts, ToastKind kind, const char *text) { add(toasts, kind, text, 0); }

void toasts_add_achievement(Toasts *toasts, const Achievement *achievement) {
    add(toasts, TOAST_ACHIEVEMENT, tr(achievement->title), achievement->tier);
}
