#include "games/slingshot/rules/layout_additions.h"

#include "base/text.h"
#include "games/slingshot/rules/tuning.h"

#include <string.h>

#define KEPT_IN(member, Type, count)                                                                                   \
    offsetof(Layout, member), sizeof(Type), offsetof(Layout, count), (int)(sizeof((Layout *)0)->member / sizeof(Type))
#define NUMBER(Type, member, least, most, ...)                                                                         \
    { #member, offsetof(Type, member), .low = (least), .high = (most), __VA_ARGS__ }
#define ACROSS(Type, member) NUMBER(Type, member, -MAX_COORDINATE, MAX_COORDINATE)
#define HEIGHT(Type, member) NUMBER(Type, member, GROUND_Y, MAX_COORDINATE)

static const char *bounds_fault(const Layout *layout, int index) {
    (void)index;
    const double width = layout->bounds.right - layout->bounds.left;
    return width < 8 || width > 52 ? tr("right must be from 8 to 52 more than left") : NULL;
}

const AddedElement sling_added_elements[] = {
    {"Bounds",
     KEPT_IN(bounds, Bounds, bounds_count),
     {ACROSS(Bounds, left), ACROSS(Bounds, right), NUMBER(Bounds, top, 0, 22)},
     bounds_fault},
    {"GoldenEgg", KEPT_IN(egg, GoldenEgg, egg_count), {ACROSS(GoldenEgg, x), HEIGHT(GoldenEgg, y)}, NULL},
    {0},
};

const AddedElement *sling_added_element(const char *name) {
    for (const AddedElement *kind = sling_added_elements; kind->name; kind++) {
        if (text_alike(kind->name, name)) {
            return kind;
        }
    }
    return NULL;
}

bool sling_added_has_number(const AddedElement *kind, const char *name) {
    const AddedNumber *number = kind->numbers;
    while (number->name && !text_alike(number->name, name)) {
        number++;
    }
    return number->name != NULL;
}

static size_t offset_of(const AddedElement *kind, int index, const AddedNumber *number) {
    return kind->offset + (size_t)index * kind->size + number->offset;
}

int sling_added_count(const Layout *layout, const AddedElement *kind) {
    int count = 0;
    memcpy(&count, (const char *)layout + kind->count_offset, sizeof count);
    return count;
}

double sling_added_number(const Layout *layout, const AddedElement *kind, int index, const AddedNumber *number) {
    double value = 0;
    memcpy(&value, (const char *)layout + offset_of(kind, index, number), sizeof value);
    return value;
}

void sling_added_append(Layout *layout, const AddedElement *kind, const double *values) {
    const int count = sling_added_count(layout, kind) + 1;
    for (int i = 0; kind->numbers[i].name; i++) {
        memcpy((char *)layout + offset_of(kind, count - 1, &kind->numbers[i]), &values[i], sizeof values[i]);
    }
    memcpy((char *)layout + kind->count_offset, &count, sizeof count);
}
