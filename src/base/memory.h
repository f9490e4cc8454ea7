/* Allocation that cannot fail: every input has a size limit, so running out ends the program. Release
 * with free(). */
#pragma once

#include <stddef.h>
#include <stdlib.h>

/* Zeroed. */
void *allocate(size_t size) __attribute__((returns_nonnull));
void *duplicate(const void *data, size_t size) __attribute__((returns_nonnull));
char *duplicate_text(const char *text) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` of them. New room is not zeroed. */
void *reserve(void *items, int *capacity, int needed, size_t item_size);
