/* Short messages that slide in over any screen, one after another. */
#pragma once

#include "base/error.h"
#include "core/rules.h"
#include "media/drawing/canvas.h"

enum { MAX_TOASTS = 12 };

typedef enum { TOAST_NOTE, TOAST_WARNING, TOAST_ACHIEVEMENT } ToastKind;

typedef struct {
    ToastKind kind;
    int tier; /* of an achievement */
    char text[512];
} Toast;

/* Starts as {0}. */
typedef struct {
    Toast queue[MAX_TOASTS];
    int count;
    float age; /* of the first, in seconds */
} Toasts;

/* The text is already translated. One that is waiting already is not added again. */
void toasts_add(Toasts *toasts, ToastKind kind, const char *text);
void toasts_add_achievement(Toasts *toasts, const Achievement *achievement);

void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed);
