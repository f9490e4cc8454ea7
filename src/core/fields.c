#include "core/field_access.h"

#include <string.h>

int field_length(const Field *field, const void *object) {
    if (field->counted) {
        return *(const int *)((const char *)object + field->count_offset);
    }
    return field->capacity ? field->capacity : 1;
}

double field_get_number(const Field *field, const void *value) {
    if (field->type == FIELD_TYPE_REAL) {
        return field->size == sizeof(float) ? *(const float *)value : *(const double *)value;
    }
    const bool is_signed = field->type == FIELD_TYPE_SIGNED;
    switch (field->size) {
    case 1:
        return is_signed ? (double)*(const int8_t *)value : (double)*(const uint8_t *)value;
    case 2:
        return is_signed ? (double)*(const int16_t *)value : (double)*(const uint16_t *)value;
    case 4:
        return is_signed ? (double)*(const int32_t *)value : (double)*(const uint32_t *)value;
    default:
        return (double)*(const int64_t *)value;
    }
}

void field_set_number(const Field *field, void *value, double number) {
    if (field->type == FIELD_TYPE_REAL && field->size == sizeof(float)) {
        *(float *)value = (float)number;
    } else if (field->type == FIELD_TYPE_REAL) {
        *(double *)value = number;
    } else if (field->size == 1) {
        *(uint8_t *)value = (uint8_t)(int64_t)number;
    } else if (field->size == 2) {
        *(uint16_t *)value = (uint16_t)(int64_t)number;
    } else if (field->size == 4) {
        *(uint32_t *)value = (uint32_t)(int64_t)number;
    } else {
        *(int64_t *)value = (int64_t)number;
    }
}

bool field_check_number(const Field *field, double number, Error *error) {
    double low = field->low;
    double high = field->type == FIELD_TYPE_BOOL ? 1 : field->high;
    if (field->type == FIELD_TYPE_ENUM) {
        for (high = -1; field->names[(int)high + 1];) {
            high++;
        }
    }
    const bool is_real = field->type == FIELD_TYPE_REAL || field->type == FIELD_TYPE_VEC;
    /* A float held at its limit lies a rounding error beyond the limit as written. */
    if (is_real) {
        low -= fabs(low) * 1e-6;
        high += fabs(high) * 1e-6;
    }
    if (!(number >= low && number <= high)) {
        return fail(error, tr("%g is outside %g to %g"), number, low, high);
    }
    return is_real || number == floor(number) || fail(error, tr("%g is not a whole number"), number);
}

bool field_fail(const Field *field, int index, Error *error) {
    if (field->capacity && index >= 0) {
        return fail(error, "%s[%d]: %s", field->name, index, error->message);
    }
    return fail_in(error, field->name, 0);
}

static bool check_value(const Field *field, const void *value, Error *error) {
    switch (field->type) {
    case FIELD_TYPE_BITS:
    case FIELD_TYPE_VERSION:
        return true;
    case FIELD_TYPE_TEXT:
        return memchr(value, 0, field->size) || fail(error, "%s", tr("the text is too long"));
    case FIELD_TYPE_VEC:
        return field_check_number(field, ((const Vec2 *)value)->x, error) &&
               field_check_number(field, ((const Vec2 *)value)->y, error);
    case FIELD_TYPE_STRUCT:
        return fields_check(field->members, value, error);
    default:
        return field_check_number(field, field_get_number(field, value), error);
    }
}

bool fields_check(const Field *fields, const void *object, Error *error) {
    EACH_FIELD (fields) {
        const int length = field_length(field, object);
        if (field->counted && (length < 0 || length > field->capacity)) {
            fail(error, tr("a list of at most %d values was expected"), field->capacity);
            return field_fail(field, -1, error);
        }
        for (int i = 0; i < length; i++) {
            if (!check_value(field, (const char *)object + field->offset + (size_t)i * field->size, error)) {
                return field_fail(field, i, error);
            }
        }
    }
    return true;
}

static bool is_number(const Field *field) {
    return field->type == FIELD_TYPE_SIGNED || field->type == FIELD_TYPE_UNSIGNED || field->type == FIELD_TYPE_REAL;
}

void fields_clamp(const Field *fields, void *object) {
    EACH_FIELD (fields) {
        for (int i = 0; i < field_length(field, object); i++) {
            void *value = (char *)object + field->offset + (size_t)i * field->size;
            if (field->type == FIELD_TYPE_STRUCT) {
                fields_clamp(field->members, value);
            } else if (is_number(field)) {
                field_set_number(field, value, fmin(fmax(field_get_number(field, value), field->low), field->high));
            }
        }
    }
}

void fields_raise(const Field *fields, void *object, const void *other) {
    EACH_FIELD (fields) {
        for (int i = 0; i < field_length(field, object) && !field->counted; i++) {
            const size_t offset = field->offset + (size_t)i * field->size;
            void *value = (char *)object + offset;
            const void *rival = (const char *)other + offset;
            if (field->type == FIELD_TYPE_STRUCT) {
                fields_raise(field->members, value, rival);
            } else if (field->type == FIELD_TYPE_BOOL || is_number(field)) {
                field_set_number(field, value, fmax(field_get_number(field, value), field_get_number(field, rival)));
            }
        }
    }
}

void fields_set_version(const Field *fields, void *object, int version) {
    EACH_FIELD (fields) {
        if (field->type == FIELD_TYPE_VERSION) {
            field_set_number(field, (char *)object + field->offset, version);
        }
    }
}
