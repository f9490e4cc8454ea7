#include "base/text.h"
#include "core/field_access.h"

#include <string.h>

static cJSON *value_to_json(const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_TYPE_BOOL:
        return cJSON_CreateBool(*(const bool *)value);
    case FIELD_TYPE_ENUM:
        return cJSON_CreateStringReference(field->names[(int)field_get_number(field, value)]);
    case FIELD_TYPE_BITS:
        return json_from_bits(*(const uint64_t *)value);
    case FIELD_TYPE_TEXT:
        return cJSON_CreateString(value);
    case FIELD_TYPE_STRUCT:
        return fields_to_json(field->members, value);
    case FIELD_TYPE_VEC: {
        cJSON *pair = cJSON_CreateArray();
        cJSON_AddItemToArray(pair, json_from_number(((const Vec2 *)value)->x, FLOAT_DIGITS));
        cJSON_AddItemToArray(pair, json_from_number(((const Vec2 *)value)->y, FLOAT_DIGITS));
        return pair;
    }
    default: {
        const bool is_float = field->type == FIELD_TYPE_REAL && field->size == sizeof(float);
        return json_from_number(field_get_number(field, value), is_float ? FLOAT_DIGITS : DOUBLE_DIGITS);
    }
    }
}

static cJSON *field_to_json(const Field *field, const void *object) {
    const char *values = (const char *)object + field->offset;
    if (!field->capacity) {
        return value_to_json(field, values);
    }
    cJSON *json = field->keys ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < field_length(field, object) && (!field->keys || field->keys[i]); i++) {
        cJSON *item = value_to_json(field, values + (size_t)i * field->size);
        if (field->keys) {
            cJSON_AddItemToObjectCS(json, field->keys[i], item);
        } else {
            cJSON_AddItemToArray(json, item);
        }
    }
    return json;
}

cJSON *fields_to_json(const Field *fields, const void *object) {
    cJSON *json = cJSON_CreateObject();
    EACH_FIELD (fields) {
        if (field->type != FIELD_TYPE_VERSION) {
            cJSON_AddItemToObjectCS(json, field->name, field_to_json(field, object));
        }
    }
    return json;
}

static bool check_json_number(const Field *field, const cJSON *json, Error *error) {
    if (!cJSON_IsNumber(json) && !cJSON_IsRaw(json)) {
        return fail(error, "%s", tr("a number was expected"));
    }
    return field_check_number(field, json->valuedouble, error);
}

static bool vec_from_json(const Field *field, const cJSON *json, Vec2 *value, Error *error) {
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != 2) {
        return fail(error, "%s", tr("a pair of numbers was expected"));
    }
    if (!check_json_number(field, json->child, error) || !check_json_number(field, json->child->next, error)) {
        return false;
    }
    *value = vec((float)json->child->valuedouble, (float)json->child->next->valuedouble);
    return true;
}

static bool name_from_json(const Field *field, const cJSON *json, void *value, Error *error) {
    const char *text = cJSON_GetStringValue(json);
    if (!text) {
        return fail(error, "%s", tr("text was expected"));
    }
    if (field->type == FIELD_TYPE_TEXT) {
        text_copy(value, field->size, text);
        return strlen(text) < field->size || fail(error, "%s", tr("the text is too long"));
    }
    const int index = text_find(field->names, text);
    if (index < 0) {
        return fail(error, tr("unknown name '%s'"), text);
    }
    field_set_number(field, value, index);
    return true;
}

static bool value_from_json(const Field *field, const cJSON *json, void *value, Error *error) {
    switch (field->type) {
    case FIELD_TYPE_BOOL:
        *(bool *)value = cJSON_IsTrue(json);
        return cJSON_IsBool(json) || fail(error, "%s", tr("true or false was expected"));
    case FIELD_TYPE_BITS:
        return json_to_bits(json, value) || fail(error, "%s", tr("16 hexadecimal digits were expected"));
    case FIELD_TYPE_ENUM:
    case FIELD_TYPE_TEXT:
        return name_from_json(field, json, value, error);
    case FIELD_TYPE_VEC:
        return vec_from_json(field, json, value, error);
    case FIELD_TYPE_STRUCT:
        return fields_from_json(field->members, json, value, error);
    default:
        if (!check_json_number(field, json, error)) {
            return false;
        }
        field_set_number(field, value, json->valuedouble);
        return true;
    }
}

static bool field_from_json(const Field *field, const cJSON *json, void *object, Error *error) {
    char *values = (char *)object + field->offset;
    if (!field->capacity) {
        return value_from_json(field, json, values, error) || field_fail(field, -1, error);
    }
    if (field->keys ? !cJSON_IsObject(json) : (!cJSON_IsArray(json) || cJSON_GetArraySize(json) > field->capacity)) {
        fail(error, tr("a list of at most %d values was expected"), field->capacity);
        return field_fail(field, -1, error);
    }
    int count = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, json) {
        const int index = field->keys ? text_find(field->keys, item->string) : count++;
        if (index >= 0 && index < field->capacity &&
            !value_from_json(field, item, values + (size_t)index * field->size, error)) {
            return field_fail(field, index, error);
        }
    }
    if (field->counted) {
        *(int *)((char *)object + field->count_offset) = count;
    }
    return true;
}

bool fields_from_json(const Field *fields, const cJSON *json, void *object, Error *error) {
    if (!cJSON_IsObject(json)) {
        return fail(error, "%s", tr("an object was expected"));
    }
    EACH_FIELD (fields) {
        const cJSON *member = cJSON_GetObjectItemCaseSensitive(json, field->name);
        if (member && field->type != FIELD_TYPE_VERSION && !field_from_json(field, member, object, error)) {
            return false;
        }
    }
    return true;
}
