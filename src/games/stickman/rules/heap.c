#include "games/stickman/rules/heap.h"

#include "base/memory.h"

#include <stdbool.h>

static bool precedes(HeapEntry a, HeapEntry b) {
    return a.priority != b.priority ? a.priority < b.priority : a.item < b.item;
}

void stickman_heap_push(Heap *heap, HeapEntry entry) {
    heap->entries = reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof entry);
    int place = heap->count++;
    for (; place > 0 && precedes(entry, heap->entries[(place - 1) / 2]); place = (place - 1) / 2) {
        heap->entries[place] = heap->entries[(place - 1) / 2];
    }
    heap->entries[place] = entry;
}

HeapEntry stickman_heap_pop(Heap *heap) {
    HeapEntry *entries = heap->entries;
    const HeapEntry first = entries[0], last = entries[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && precedes(entries[child + 1], entries[child]);
        if (!precedes(entries[child], last)) {
            break;
        }
        entries[place] = entries[child];
        place = child;
    }
    entries[place] = last;
    return first;
}
