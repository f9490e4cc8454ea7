/* JSON through cJSON, with errors that give the line. Release a tree with cJSON_Delete. */
#pragma once

#include "base/bytes.h"
#include "base/parse_budget.h"

#include <cJSON.h>
#include <stdint.h>

/* NULL on failure, with the cause in `error` and its place in `line`. */
cJSON *json_parse(const char *data, size_t size, int *line, Error *error);
cJSON *json_parse_within(const char *data, size_t size, ParseBudget *budget, int *line, Error *error);

/* cJSON keeps no places. After this call on the text that a tree came from, json_line gives the line on which
 * each of its objects opens; it is 0 for anything else. */
void json_mark_lines(cJSON *json, const char *data, size_t size);
static inline int json_line(const cJSON *json) { return cJSON_IsObject(json) ? json->valueint : 0; }

/* The message of a failure names the file. */
cJSON *json_read_file(const char *path, Error *error);

/* On one line, with a line end. */
Bytes json_print(const cJSON *json);

/* A member's value, or `otherwise` if it is absent or of another type. */
const char *json_text(const cJSON *object, const char *name, const char *otherwise);
int64_t json_integer(const cJSON *object, const char *name, int64_t otherwise);
bool json_flag(const cJSON *object, const char *name);

/* 64 bits do not fit a JSON number, so they are written as 16 hexadecimal digits. */
cJSON *json_from_bits(uint64_t bits);
bool json_to_bits(const cJSON *json, uint64_t *bits);
