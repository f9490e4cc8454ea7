#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static void *must_have(void *memory) {
    if (!memory) {
        fputs("recess: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *allocate(size_t size) { return must_have(calloc(1, size ? size : 1)); }

void *duplicate(const void *data, size_t size) {
    void *copy = allocate(size);
    return size ? memcpy(copy, data, size) : copy;
}

char *duplicate_text(const char *text) { return duplicate(text, strlen(text) + 1); }

void *reserve(void *items, int *capacity, int needed, size_t item_size) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed < INT_MAX / 2 ? needed + needed / 2 + 8 : needed;
    return must_have(realloc(items, (size_t)*capacity * item_size));
}
