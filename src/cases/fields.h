/* The small parts of a case, read from JSON and checked. */
#ifndef CASES_FIELDS_H
#define CASES_FIELDS_H

#include "cases/problem.h"
#include "sepax.h"

#include <jansson.h>

/* Says what was expected, and what kind of value stood there instead; `found` may be null. */
bool refuse_value(problem *why, const char *expected, const json_t *found);
bool refuse_for_status(problem *why, sx_status status);

/* Whether this is an object with no key outside the null-ended list. */
bool check_keys(const json_t *object, const char *const *known, problem *why);

/* Finite, and within the limit on magnitude. */
bool check_number(double number, problem *why);
bool read_number(const json_t *value, double *number, problem *why);

/* Exactly *dimension numbers. If that is 0, then 2 or 3, and their count is stored there. */
bool read_vector(const json_t *value, int *dimension, double *numbers, problem *why);

/* Each item of an array as a vector, one after another. */
bool read_vectors(const json_t *array, int *dimension, double *numbers, problem *why);

/* A whole number, also when it is written as 7.0, of magnitude 2^53 at most. */
bool integer_from_json(const json_t *value, json_int_t *integer);
bool read_uint32(const json_t *value, uint32_t *integer, problem *why);

#endif
