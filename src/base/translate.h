/* The user's language. English text is its own key; each folder's zh.json maps it to Chinese. A test
 * finds every literal inside tr or N_ that has no translation. */
#pragma once

#include "base/asset.h"

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_CHINESE } Language;

/* "en", "zh", NULL. */
extern const char *const language_codes[];

/* Marks text in a constant table; it goes through tr where it is shown. */
#define N_(text) text

const char *tr(const char *english) __attribute__((format_arg(1), returns_nonnull));

/* Makes a zh.json known; call before the first language_set. */
void language_add_chinese(const Asset *catalogue);

void language_set(Language language);
Language language_current(void);
