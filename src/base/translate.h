/* The user's language. English text is its own key, and each file in po/ gives another language. xgettext finds the
 * texts by the names below; docs/translating.md says how to add a text or a language. */
#pragma once

#include "base/asset.h"

/* A place in the lists below. */
typedef int Language;
enum { LANGUAGE_ENGLISH };

/* What the build makes of a .po file. */
typedef struct {
    const Asset *messages; /* in gettext's .mo format; NULL for English */
    unsigned long (*plural_form)(unsigned long count);
    const char *short_name;
} Catalogue;

/* English, then the files in po/. Codes and names end with NULL; each name is in its own language. */
extern const char *const language_codes[], *const language_names[];
extern const Catalogue language_catalogues[];
extern const char language_choices[]; /* "en|zh" */

/* The language for a locale such as "pt_BR.UTF-8": that of its country, or else of its language, or else English. */
Language language_of_locale(const char *locale);

void language_set(Language language);
Language language_current(void);

/* Marks text in a constant table; it goes through tr where it is shown. */
#define N_(text) text
/* The same, for a word that has another meaning elsewhere. */
#define NC_(context, text) context "\004" text

const char *tr(const char *english) __attribute__((format_arg(1), returns_nonnull));

/* For a text whose words depend on a number in it. */
const char *tr_count(const char *one, const char *many, int count)
    __attribute__((format_arg(1), format_arg(2), returns_nonnull));

/* Such a text in a constant table. */
typedef struct {
    const char *one, *many;
} Plural;
#define NN_(one, many)                                                                                                 \
    { one, many }
