/* Short messages for the player, waiting their turn. Any part of the app may add one. */
#pragma once

#include "core/rules.h"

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

/* Takes back a message that is no longer true, if it is showing or waiting. */
void toasts_withdraw(Toasts *toasts, const char *text);
