/* A priority queue of numbered items. Ties go to the lower item, so the order is the same everywhere. */
#pragma once

typedef struct {
    int priority, item;
} HeapEntry;

/* It starts as {0}; free `entries` when done. */
typedef struct {
    HeapEntry *entries;
    int count, capacity;
} Heap;

void stickman_heap_push(Heap *heap, HeapEntry entry);

/* The entry with the lowest priority. The heap must not be empty. */
HeapEntry stickman_heap_pop(Heap *heap);
