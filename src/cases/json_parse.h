/* JSON text to Jansson values, and those to numbers. */
#ifndef CASES_JSON_PARSE_H
#define CASES_JSON_PARSE_H

#include "cases/problem.h"

#include <jansson.h>

/* Parses one value. Integers too long for 64 bits become reals. NaN, Infinity (in any usual
 * spelling) and numbers that overflow become strings, which number_from_json reads. Repeated keys
 * and deep nesting are refused. Null on failure. */
json_t *json_parse(const char *text, size_t length, problem *why);

/* The top-level "id" of an object that json_parse refused, if it can be made out, or null. */
json_t *json_salvage_id(const char *text, size_t length);

/* A JSON number, or a string holding a hex float. The result may be NaN or infinite. */
bool number_from_json(const json_t *value, double *number);

#endif
