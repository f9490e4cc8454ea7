/* Released replays hold these hashes, so what is mixed in, and in which order, can never change. */
#include "base/hash.h"
#include "core/field_access.h"

#include <limits.h>
#include <string.h>

/* How many of the numbers below `end` the version did not have. */
static int count_newer(const Addition *additions, int version, int end) {
    int count = 0;
    for (const Addition *added = additions; added && added->since; added++) {
        count += added->since > version ? clamp_int(end, added->first, added->last + 1) - added->first : 0;
    }
    return count;
}

static bool is_newer(const Addition *additions, int version, int number) {
    return count_newer(additions, version, number + 1) > count_newer(additions, version, number);
}

static uint64_t hash_value(int version, const Field *field, const char *value, uint64_t hash) {
    if (field->type == FIELD_TYPE_STRUCT) {
        return hash_mix(hash, fields_hash_as_of(version, field->members, value));
    }
    if (field->type == FIELD_TYPE_TEXT) {
        for (; *value; value++) {
            hash = hash_mix(hash, (unsigned char)*value);
        }
        return hash_mix(hash, 0);
    }
    uint64_t bits = 0;
    memcpy(&bits, value, field->size);
    return hash_mix(hash, bits - (uint64_t)count_newer(field->new_names, version, (int)bits));
}

uint64_t fields_hash_as_of(int version, const Field *fields, const void *object) {
    uint64_t hash = 0x5265636573730001u;
    EACH_FIELD (fields) {
        if (field->since > version || field->type == FIELD_TYPE_VERSION) {
            continue;
        }
        const int length = field_length(field, object);
        const char *values = (const char *)object + field->offset;
        hash = hash_mix(hash, (uint64_t)(length - count_newer(field->new_places, version, length)));
        for (int i = 0; i < length; i++) {
            if (!is_newer(field->new_places, version, i)) {
                hash = hash_value(version, field, values + (size_t)i * field->size, hash);
            }
        }
    }
    return hash;
}

uint64_t fields_hash(const Field *fields, const void *object) { return fields_hash_as_of(INT_MAX, fields, object); }
