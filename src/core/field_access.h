/* Reading and writing the values that a Field describes; shared by the two halves of fields.h. */
#pragma once

#include "core/fields.h"

/* Each is `field` in the body. */
#define EACH_FIELD(fields) for (const Field *field = (fields); field && field->name; field++)

/* How many values of the field are in use: 1 unless it is an array. */
int field_length(const Field *field, const void *object);

/* Of a bool, integer, real or enum. */
double field_get_number(const Field *field, const void *value);
void field_set_number(const Field *field, void *value, double number);

/* Whether the number may be stored in the field, or in one axis of it. */
bool field_check_number(const Field *field, double number, Error *error);

/* Puts the field's name, and index if it is an array, before the message. Returns false. */
bool field_fail(const Field *field, int index, Error *error);
