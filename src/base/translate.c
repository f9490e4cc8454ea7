#include "base/translate.h"

#include "base/json.h"
#include "base/memory.h"

#include <string.h>

const char *const language_codes[] = {"en", "zh", NULL};

typedef struct {
    const char *english, *chinese;
} Translation;

typedef struct {
    const Asset *file;
    cJSON *parsed; /* owns the strings; NULL until Chinese is first chosen */
} Catalogue;

static Language current;
static Catalogue *catalogues;
static int catalogue_count, catalogue_capacity;
static Translation *translations;
static int translation_count, translation_capacity;

static int by_english(const void *a, const void *b) {
    return strcmp(((const Translation *)a)->english, ((const Translation *)b)->english);
}

void language_add_chinese(const Asset *catalogue) {
    catalogues = reserve(catalogues, &catalogue_capacity, catalogue_count + 1, sizeof *catalogues);
    catalogues[catalogue_count++] = (Catalogue){.file = catalogue};
}

static void read_catalogues(void) {
    for (int i = 0; i < catalogue_count; i++) {
        catalogues[i].parsed = cJSON_ParseWithLength(catalogues[i].file->data, catalogues[i].file->size);
        const cJSON *entry = NULL;
        cJSON_ArrayForEach (entry, catalogues[i].parsed) {
            translations = reserve(translations, &translation_capacity, translation_count + 1, sizeof *translations);
            translations[translation_count++] = (Translation){entry->string, entry->valuestring};
        }
    }
    if (translations) {
        qsort(translations, (size_t)translation_count, sizeof *translations, by_english);
    }
}

void language_set(Language language) {
    if (language == LANGUAGE_CHINESE && !translations) {
        read_catalogues();
    }
    current = language;
}

Language language_current(void) { return current; }

const char *tr(const char *english) {
    if (current == LANGUAGE_ENGLISH || !translations) {
        return english;
    }
    const Translation wanted = {.english = english};
    const Translation *found = bsearch(&wanted, translations, (size_t)translation_count, sizeof wanted, by_english);
    return found ? found->chinese : english;
}
