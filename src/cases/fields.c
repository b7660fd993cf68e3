#include "cases/fields.h"

#include "cases/json_parse.h"
#include "cases/text.h"

#include <math.h>
#include <string.h>

bool refuse_value(problem *why, const char *expected, const json_t *found)
{
    char number[NUMBER_TEXT_SIZE];
    if (found == NULL) {
        return refuse(why, "this key is missing; give %s", expected);
    }
    if (json_is_string(found)) {
        return refuse(why, "expected %s, but found the string \"%.40s\"", expected,
                      json_string_value(found));
    }
    if (json_is_array(found)) {
        return refuse(why, "expected %s, but found an array of %zu", expected,
                      json_array_size(found));
    }
    return refuse(why, "expected %s, but found %s", expected,
                  json_is_number(found)   ? format_number(json_number_value(found), number)
                  : json_is_object(found) ? "an object"
                  : json_is_null(found)   ? "null"
                  : json_is_true(found)   ? "true"
                                          : "false");
}

bool refuse_for_status(problem *why, sx_status status)
{
    return refuse(why, "%s", sx_status_message(status));
}

static bool is_listed(const char *key, const char *const *known)
{
    while (*known != NULL && strcmp(key, *known) != 0) {
        known++;
    }
    return *known != NULL;
}

/* Other formats' words, whose spelling would suggest the wrong key. */
static const char *meant_key(const char *key, const char *const *known)
{
    static const char *const synonyms[][2] = {
        {"translation", "position"},
        {"center", "position"},
        {"centre", "position"},
        {"offset", "position"},
        {"vertices", "points"},
        {"polygon", "points"},
        {"size", "box"},
        {"sides", "box"},
        {"mesh", "obj"},
        {"sphere", "radius"},
        {"circle", "radius"},
        {"margin", "radius"},
        {"quat", "rotation"},
        {"scale", "matrix"},
        {"comment", "note"},
        {"name", "id"},
        {"bodies", "set"},
        {"add", "set"},
    };
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        if (strcmp(key, synonyms[i][0]) == 0 && is_listed(synonyms[i][1], known)) {
            return synonyms[i][1];
        }
    }
    return nearest_name(key, known);
}

bool check_keys(const json_t *object, const char *const *known, problem *why)
{
    if (!json_is_object(object)) {
        return refuse_value(why, "an object", object);
    }
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach((json_t *)object, key, value)
    {
        if (!is_listed(key, known)) {
            char list[sizeof why->text / 2];
            list_names(known, list, sizeof list);
            return refuse(why, "unknown key \"%.60s\"; did you mean \"%s\"? (keys here: %s)", key,
                          meant_key(key, known), list);
        }
    }
    return true;
}

bool check_number(double number, problem *why)
{
    if (isnan(number)) {
        return refuse(why, "the number is NaN; give a finite number");
    }
    if (isinf(number)) {
        return refuse(why, "the number is infinite or overflows a double; give a finite number of "
                           "magnitude 1e300 at most");
    }
    return fabs(number) <= SX_MAX_MAGNITUDE || refuse_for_status(why, SX_ERROR_MAGNITUDE);
}

bool read_number(const json_t *value, double *number, problem *why)
{
    if (number_from_json(value, number)) {
        return check_number(*number, why);
    }
    return refuse_value(why,
                        json_is_string(value)
                            ? "a number without quotes, or a hex float such as \"0x1.8p1\""
                            : "a number",
                        value);
}

bool read_vector(const json_t *value, int *dimension, double *numbers, problem *why)
{
    const size_t count = json_array_size(value);
    if (count != 2 && count != 3) {
        return refuse_value(why,
                            *dimension == 2   ? "an array of 2 numbers"
                            : *dimension == 3 ? "an array of 3 numbers"
                                              : "an array of 2 or 3 numbers",
                            value);
    }
    if (*dimension != 0 && count != (size_t)*dimension) {
        return refuse(why, "mixed dimensions: this is %zuD among %dD; give %d numbers", count,
                      *dimension, *dimension);
    }
    *dimension = (int)count;
    for (size_t i = 0; i < count; i++) {
        if (!read_number(json_array_get(value, i), &numbers[i], why)) {
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

bool read_vectors(const json_t *array, int *dimension, double *numbers, problem *why)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!read_vector(json_array_get(array, i), dimension, numbers, why)) {
            return refuse_within(why, "[%zu]", i);
        }
        numbers += *dimension;
    }
    return true;
}

bool integer_from_json(const json_t *value, json_int_t *integer)
{
    const json_int_t most = (json_int_t)1 << 53;
    if (json_is_integer(value)) {
        *integer = json_integer_value(value);
        return -most <= *integer && *integer <= most;
    }
    /* A real 2^53 may be a rounded 2^53 + 1. */
    const double real = json_real_value(value);
    if (!json_is_real(value) || fabs(real) >= (double)most || real != floor(real)) {
        return false;
    }
    *integer = (json_int_t)real;
    return true;
}

bool read_uint32(const json_t *value, uint32_t *integer, problem *why)
{
    json_int_t wide = 0;
    if (!integer_from_json(value, &wide) || wide < 0 || wide > UINT32_MAX) {
        return refuse_value(why, "an integer from 0 to 4294967295", value);
    }
    *integer = (uint32_t)wide;
    return true;
}
