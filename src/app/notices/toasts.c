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

void toasts_withdraw(Toasts *toasts, const char *text) {
    int kept = 0;
    for (int i = 0; i < toasts->count; i++) {
        if (!text_equal(toasts->queue[i].text, text)) {
            toasts->queue[kept++] = toasts->queue[i];
        } else if (i == 0) {
            toasts->age = 0;
        }
    }
    toasts->count = kept;
}

void toasts_add_achievement(Toasts *toasts, const Achievement *achievement) {
    add(toasts, TOAST_ACHIEVEMENT, tr(achievement->title), achievement->tier);
}
