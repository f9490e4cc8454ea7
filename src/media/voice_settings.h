/* The `voice` line of a score. */
#pragma once

#include "media/score.h"

/* The last voice of that name, so that a score's own hides a shared one; or -1. */
int voice_find(const Score *score, const char *name);

/* Adds a voice with the default settings. */
Voice *voice_add(Score *score, const char *name);

/* Applies one SETTING=VALUE to the voice added last. */
bool voice_apply_setting(Score *score, char *setting, Error *error);
