#include "base/json.h"

#include "base/file.h"
#include "base/text.h"
#include "base/translate.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { JSON_MAX_DEPTH = 2 * PARSE_MAX_DEPTH }; /* what is one element in XML is an array and an object here */

/* cJSON has no limit of memory, so the tree is weighed before it is built. Gives the place at which the text
 * passes a limit, or NULL. */
static const char *find_excess(const char *data, size_t size, ParseBudget *budget, Error *error) {
    bool in_text = false;
    int depth = 0;
    for (size_t i = 0; i < size; i++) {
        const char c = data[i];
        size_t bytes = 0;
        if (in_text) {
            in_text = c != '"';
            bytes = c == '\\' ? 2 : 1;
            i += c == '\\';
        } else if (c == '"') {
            in_text = true;
            bytes = (size_t)2 * ALLOCATION_OVERHEAD;
        } else if (c == ',' || c == '[' || c == '{') {
            bytes = sizeof(cJSON) + ALLOCATION_OVERHEAD;
            depth += c != ',';
        } else {
            depth -= c == ']' || c == '}';
        }
        if (depth > JSON_MAX_DEPTH) {
            fail(error, tr("elements are nested more than %d deep"), JSON_MAX_DEPTH);
        }
        if (depth > JSON_MAX_DEPTH || !parse_budget_spend(budget, bytes, error)) {
            return data + i;
        }
    }
    return NULL;
}

cJSON *json_parse_within(const char *data, size_t size, ParseBudget *budget, int *line, Error *error) {
    const char *end = find_excess(data, size, budget, error);
    if (!end) {
        end = data;
        cJSON *json = cJSON_ParseWithLengthOpts(data, size, &end, false);
        while (json && end < data + size && *end && strchr(" \t\r\n", *end)) {
            end++;
        }
        if (json && end == data + size) {
            return json;
        }
        cJSON_Delete(json);
        fail(error, "%s", tr("not valid JSON"));
    }
    *line = 1;
    for (const char *c = data; c < end; c++) {
        *line += *c == '\n';
    }
    return NULL;
}

cJSON *json_parse(const char *data, size_t size, int *line, Error *error) {
    return json_parse_within(data, size, &(ParseBudget){0}, line, error);
}

typedef struct {
    const char *at, *end;
    int line;
} Place;

static void pass_next_brace(Place *place) {
    for (bool in_text = false; place->at < place->end;) {
        const char c = *place->at++;
        place->line += c == '\n';
        place->at += in_text && c == '\\';
        in_text = in_text != (c == '"');
        if (c == '{' && !in_text) {
            return;
        }
    }
}

/* A walk of the tree meets its objects in the order of their braces. An object has no use for `valueint`. */
static void mark_lines(cJSON *json, Place *place) {
    for (; json; json = json->next) {
        if (cJSON_IsObject(json)) {
            pass_next_brace(place);
            json->valueint = place->line;
        }
        mark_lines(json->child, place);
    }
}

void json_mark_lines(cJSON *json, const char *data, size_t size) { mark_lines(json, &(Place){data, data + size, 1}); }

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
