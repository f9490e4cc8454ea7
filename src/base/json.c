#include "base/json.h"

#include "base/file.h"
#include "base/text.h"
#include "base/translate.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

cJSON *json_parse(const char *data, size_t size, int *line, Error *error) {
    const char *end = data;
    cJSON *json = cJSON_ParseWithLengthOpts(data, size, &end, false);
    while (json && end < data + size && *end && strchr(" \t\r\n", *end)) {
        end++;
    }
    if (json && end == data + size) {
        return json;
    }
    cJSON_Delete(json);
    *line = 1;
    for (const char *c = data; c < end; c++) {
        *line += *c == '\n';
    }
    fail(error, "%s", tr("not valid JSON"));
    return NULL;
}

cJSON *json_read_file(const char *path, Error *error) {
    Bytes content = {0};
    if (!file_read_text(path, &content, error)) {
        return NULL;
    }
    int line = 0;
    cJSON *json = json_parse(bytes_text(&content), content.size, &line, error);
    bytes_free(&content);
    if (!json) {
        fail_in(error, path, line);
    }
    return json;
}

Bytes json_print(const cJSON *json) {
    char *text = cJSON_PrintUnformatted(json);
    Bytes bytes = {0};
    bytes_append(&bytes, text, strlen(text));
    bytes_append(&bytes, "\n", 1);
    cJSON_free(text);
    return bytes;
}

const char *json_text(const cJSON *object, const char *name, const char *otherwise) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return text ? text : otherwise;
}

int64_t json_integer(const cJSON *object, const char *name, int64_t otherwise) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return fabs(number) < 1e18 && number == floor(number) ? (int64_t)number : otherwise;
}

bool json_flag(const cJSON *object, const char *name) {
    return cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(object, name));
}

cJSON *json_from_bits(uint64_t bits) { return cJSON_CreateString(phrase("%016" PRIx64, bits).text); }

bool json_to_bits(const cJSON *json, uint64_t *bits) {
    const char *text = cJSON_GetStringValue(json);
    if (!text || strlen(text) != 16 || strspn(text, "0123456789abcdefABCDEF") != 16) {
        return false;
    }
    *bits = strtoull(text, NULL, 16);
    return true;
}
