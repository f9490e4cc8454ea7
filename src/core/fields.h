/* A table that names the members of a plain struct and gives their ranges. One table drives saving,
 * loading, checking and hashing, so no game has code for any of them:
 *
 *     static const Field ball_fields[] = {
 *         FIELD_VEC(Ball, at, 2000),
 *         FIELD_NUMBER(Ball, bounces, 0, 99),
 *         FIELD_ENUM(Ball, spin, spin_names),
 *         FIELDS_END,
 *     };
 *
 * Every member must be listed, and play must never take one out of its range. A loaded struct is
 * trusted once its ranges hold, so give an index the range of its array.
 *
 * What a state gains after a release says so at the end of its row, and older runs' hashes leave it out:
 *
 *         FIELD_BOOL(Ball, on_fire, .since = 3),
 *         FIELD_ENUM(Ball, spin, spin_names, .new_names = ADDITIONS({3, SPIN_SIDE, SPIN_SIDE})),
 */
#pragma once

#include "base/json.h"
#include "base/random.h"
#include "base/vec.h"

typedef enum {
    FIELD_TYPE_BOOL,
    FIELD_TYPE_SIGNED,
    FIELD_TYPE_UNSIGNED,
    FIELD_TYPE_REAL,
    FIELD_TYPE_ENUM,
    FIELD_TYPE_BITS,
    FIELD_TYPE_VEC,
    FIELD_TYPE_TEXT,
    FIELD_TYPE_STRUCT,
    FIELD_TYPE_VERSION,
} FieldType;

/* An enum's values, or an array's places, that came with a version of the rules; by today's numbers. */
typedef struct {
    int since; /* 0 ends a list */
    int first, last;
} Addition;

typedef struct Field Field;
struct Field {
    const char *name;
    FieldType type;
    size_t offset;
    size_t size;  /* of one value */
    int capacity; /* 0 unless it is an array */
    bool counted; /* an array whose length in use is the int at `count_offset` */
    size_t count_offset;
    double low, high;
    const char *const *names; /* an enum's, ended by NULL */
    const Field *members;     /* a struct's */
    const char *const *keys;  /* an array that is stored as an object, by these names */

    int since;                  /* the first rules version that hashes it */
    const Addition *new_names;  /* of an enum; needed only where they move older ones */
    const Addition *new_places; /* of an array that is always full; at its end, unless it is keyed */
};

/* clang-format off */
#define FIELD_MEMBER(Owner, member) (((Owner *)0)->member)
#define FIELD_TYPE_OF(value) _Generic((value), \
    float: FIELD_TYPE_REAL, double: FIELD_TYPE_REAL, \
    int8_t: FIELD_TYPE_SIGNED, int16_t: FIELD_TYPE_SIGNED, int32_t: FIELD_TYPE_SIGNED, int64_t: FIELD_TYPE_SIGNED, \
    uint8_t: FIELD_TYPE_UNSIGNED, uint16_t: FIELD_TYPE_UNSIGNED, uint32_t: FIELD_TYPE_UNSIGNED)
#define FIELD_ONE(Owner, member) \
    .name = #member, .offset = offsetof(Owner, member), .size = sizeof FIELD_MEMBER(Owner, member)
#define FIELD_MANY(Owner, member) \
    .name = #member, .offset = offsetof(Owner, member), .size = sizeof FIELD_MEMBER(Owner, member)[0], \
    .capacity = COUNT_OF(FIELD_MEMBER(Owner, member))

#define FIELD_BOOL(Owner, member, ...) {FIELD_ONE(Owner, member), .type = FIELD_TYPE_BOOL, __VA_ARGS__}
#define FIELD_NUMBER(Owner, member, least, most, ...) \
    {FIELD_ONE(Owner, member), .type = FIELD_TYPE_OF(FIELD_MEMBER(Owner, member)), .low = (least), .high = (most), \
     __VA_ARGS__}
/* An enum, or a narrower integer that holds one. It is stored by name. */
#define FIELD_ENUM(Owner, member, list, ...) \
    {FIELD_ONE(Owner, member), .type = FIELD_TYPE_ENUM, .names = (list), __VA_ARGS__}
/* A uint64_t or a Random. */
#define FIELD_BITS(Owner, member, ...) {FIELD_ONE(Owner, member), .type = FIELD_TYPE_BITS, __VA_ARGS__}
/* A Vec2 within `reach` of the origin on both axes. */
#define FIELD_VEC(Owner, member, reach, ...) \
    {FIELD_ONE(Owner, member), .type = FIELD_TYPE_VEC, .low = -(reach), .high = (reach), __VA_ARGS__}
/* A char array. */
#define FIELD_TEXT(Owner, member, ...) {FIELD_ONE(Owner, member), .type = FIELD_TYPE_TEXT, __VA_ARGS__}
#define FIELD_STRUCT(Owner, member, table, ...) \
    {FIELD_ONE(Owner, member), .type = FIELD_TYPE_STRUCT, .members = (table), __VA_ARGS__}
/* An int in a state that the core sets to the run's rules version before `start`. It is neither saved nor hashed. */
#define FIELD_RULES_VERSION(Owner, member) \
    {FIELD_ONE(Owner, member), .type = _Generic(FIELD_MEMBER(Owner, member), int: FIELD_TYPE_VERSION)}

/* Arrays that are always full. */
#define FIELD_BOOLS(Owner, member, ...) {FIELD_MANY(Owner, member), .type = FIELD_TYPE_BOOL, __VA_ARGS__}
#define FIELD_NUMBERS(Owner, member, least, most, ...) \
    {FIELD_MANY(Owner, member), .type = FIELD_TYPE_OF(FIELD_MEMBER(Owner, member)[0]), .low = (least), .high = (most), \
     __VA_ARGS__}
#define FIELD_STRUCTS(Owner, member, table, ...) \
    {FIELD_MANY(Owner, member), .type = FIELD_TYPE_STRUCT, .members = (table), __VA_ARGS__}

/* An array of structs of which the first `count` (an int member, not listed by itself) are in use. */
#define FIELD_LIST(Owner, member, count, table, ...) \
    {FIELD_MANY(Owner, member), .type = FIELD_TYPE_STRUCT, .members = (table), .counted = true, \
     .count_offset = _Generic(FIELD_MEMBER(Owner, count), int: offsetof(Owner, count)), __VA_ARGS__}

/* Arrays indexed by an enum, stored by its names so that the enum may change. */
#define FIELD_KEYED_BOOLS(Owner, member, list, ...) \
    {FIELD_MANY(Owner, member), .type = FIELD_TYPE_BOOL, .keys = (list), __VA_ARGS__}
#define FIELD_KEYED_NUMBERS(Owner, member, list, least, most, ...) \
    {FIELD_MANY(Owner, member), .type = FIELD_TYPE_OF(FIELD_MEMBER(Owner, member)[0]), .keys = (list), \
     .low = (least), .high = (most), __VA_ARGS__}

#define ADDITIONS(...) (const Addition[]){__VA_ARGS__, {0}}
#define FIELDS_END {.name = NULL}
/* clang-format on */

/* In all of these, a NULL table is an empty one. */

cJSON *fields_to_json(const Field *fields, const void *object);

/* A member that the JSON lacks keeps its value. On failure the object is partly written. */
bool fields_from_json(const Field *fields, const cJSON *json, void *object, Error *error);

bool fields_check(const Field *fields, const void *object, Error *error);

/* Holds every number within its range. */
void fields_clamp(const Field *fields, void *object);

/* Raises each number and flag to that of `other`, where that is higher. Lists and all else stay. */
void fields_raise(const Field *fields, void *object, const void *other);

/* Covers values only: no padding, and nothing past a list's count. */
uint64_t fields_hash(const Field *fields, const void *object);

/* The same as that version of the rules reckoned it, before the table grew. */
uint64_t fields_hash_as_of(int version, const Field *fields, const void *object);

/* Sets the table's FIELD_RULES_VERSION, if it has one. */
void fields_set_version(const Field *fields, void *object, int version);
