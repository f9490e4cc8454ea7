/* The `voice` line of a sheet. */
#pragma once

#include "media/audio/sheet.h"

/* The last voice of that name, so that a sheet's own hides a shared one; or -1. */
int voice_find(const Sheet *sheet, const char *name);

/* Adds a voice with the default settings. */
Voice *voice_add(Sheet *sheet, const char *name);

/* Applies one SETTING=VALUE to the voice added last. */
bool voice_apply_setting(Sheet *sheet, char *setting, Error *error);
