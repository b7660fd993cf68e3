/* Reads, writes and converts flags, numbers, vectors and lists of indices. */
#include "tool/cases/field_types.h"

#include "tool/base/memory.h"
#include "tool/cases/fields.h"
#include "tool/cases/writer.h"
#include "tool/json/json_parse.h"
#include "tool/text/number.h"

#include <math.h>
#include <stdlib.h>

bool refuse_claimed(problem *why, const char *expected, const json_t *found)
{
    json_node room;
    return refuse_value(why, expected, shallow_node_of_value(found, &room));
}

bool read_claimed_uint32(const json_t *value, uint32_t *integer, problem *why)
{
    json_node room;
    return read_uint32(shallow_node_of_value(value, &room), integer, why);
}

/* ---- Flags ---- */

static bool read_flag(const json_t *given, int dimension, void *value, problem *why)
{
    (void)dimension;
    *(bool *)value = json_is_true(given);
    return json_is_boolean(given) || refuse_claimed(why, flag_type.expected, given);
}

static void write_flag(FILE *out, const void *value, int dimension)
{
    (void)dimension;
    print_text(out, *(const bool *)value ? "true" : "false");
}

static json_t *flag_json(const void *value, int dimension)
{
    (void)dimension;
    return json_boolean(*(const bool *)value);
}

const field_type flag_type = {"true or false", .write = write_flag, .read = read_flag,
                              .to_json = flag_json};

/* ---- Numbers ---- */

/* JavaScript writes NaN as null. */
static bool claimed_number(const json_t *value, double *number)
{
    json_node room;
    *number = NAN;
    return json_is_null(value) || number_from_node(shallow_node_of_value(value, &room), number);
}

static bool read_scalar(const json_t *given, int dimension, void *value, problem *why)
{
    (void)dimension;
    return claimed_number(given, value) || refuse_claimed(why, number_type.expected, given);
}

/* Adding 0 turns -0 into 0: in an answer the sign would mean nothing. */
static void write_scalar(FILE *out, const void *value, int dimension)
{
    (void)dimension;
    print_number(out, *(const double *)value + 0.0);
}

static json_t *scalar_json(const void *value, int dimension)
{
    (void)dimension;
    const double number = *(const double *)value;
    char text[NUMBER_TEXT_SIZE];
    return isfinite(number) ? json_real(number) : json_string(format_number(number, text));
}

static bool is_finite_scalar(const void *value, int dimension)
{
    (void)dimension;
    return isfinite(*(const double *)value);
}

const field_type number_type = {"a number", .write = write_scalar, .read = read_scalar,
                                .to_json = scalar_json, .is_finite = is_finite_scalar};

/* ---- Vectors ---- */

static bool read_coordinates(const json_t *given, int dimension, void *value, problem *why)
{
    if (!json_is_null(given) && json_array_size(given) != (size_t)dimension) {
        return refuse_claimed(why, dimension == 2 ? "2 numbers" : "3 numbers", given);
    }
    for (size_t i = 0; i < (size_t)dimension; i++) {
        const json_t *item = json_is_null(given) ? given : json_array_get(given, i);
        if (!read_scalar(item, dimension, (double *)value + i, why)) {
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

static void write_coordinates(FILE *out, const void *value, int dimension)
{
    const double *at = value;
    put_numbers(out, (const double[]){at[0] + 0.0, at[1] + 0.0, at[2] + 0.0},
                dimension == 2 ? 2 : 3);
}

static json_t *coordinates_json(const void *value, int dimension)
{
    json_t *list = json_array();
    for (int k = 0; k < dimension; k++) {
        must_append(list, scalar_json((const double *)value + k, dimension));
    }
    return list;
}

static bool are_finite_coordinates(const void *value, int dimension)
{
    const double *at = value;
    return isfinite(at[0]) && isfinite(at[1]) && (dimension == 2 || isfinite(at[2]));
}

const field_type vector_type = {"a vector", .write = write_coordinates, .read = read_coordinates,
                                .to_json = coordinates_json, .is_finite = are_finite_coordinates};

static void write_bounds(FILE *out, const void *value, int dimension)
{
    (void)dimension;
    const sx_interval *bounds = value;
    write_coordinates(out, (const double[3]){bounds->low, bounds->high}, 2);
}

const field_type bounds_type = {"2 numbers", .write = write_bounds};

/* ---- Lists ---- */

static const char overlong_key[] = "too_many_items";

json_t *overlong_list_json(size_t count)
{
    json_t *stand_in = must_have(json_object());
    must_set(stand_in, overlong_key,
             count <= INT64_MAX ? json_integer((json_int_t)count) : json_real((double)count));
    return stand_in;
}

size_t claimed_length(const json_t *list)
{
    const double count = json_number_value(json_object_get(list, overlong_key));
    if (count >= (double)SIZE_MAX) {
        return SIZE_MAX;
    }
    return count > 0 ? (size_t)count : json_array_size(list);
}

void *read_claimed_list(const json_t *array, size_t size,
                        bool (*read_item)(const json_t *, void *, problem *), size_t *count,
                        problem *why)
{
    if (!json_is_array(array)) {
        refuse_claimed(why, "an array", array);
        return NULL;
    }
    char *items = must_allocate(json_array_size(array), size);
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!read_item(json_array_get(array, i), items + i * size, why)) {
            refuse_within(why, "[%zu]", i);
            free(items);
            return NULL;
        }
    }
    *count = json_array_size(array);
    return items;
}

static bool read_index(const json_t *value, void *entry, problem *why)
{
    return read_claimed_uint32(value, entry, why);
}

static bool read_indices(const json_t *given, int dimension, void *value, problem *why)
{
    (void)dimension;
    index_list *list = value;
    list->items = read_claimed_list(given, sizeof *list->items, read_index, &list->count, why);
    return list->items != NULL;
}

static void write_indices(FILE *out, const void *value, int dimension)
{
    (void)dimension;
    const index_list *list = value;
    put_integers(out, list->items, list->count);
}

static json_t *indices_json(const void *value, int dimension)
{
    (void)dimension;
    const index_list *indices = value;
    json_t *list = json_array();
    for (size_t i = 0; i < indices->count; i++) {
        must_append(list, json_integer(indices->items[i]));
    }
    return list;
}

const field_type index_list_type = {"an array", sizeof(uint32_t), .write = write_indices,
                                    .read = read_indices, .to_json = indices_json};

index_list *start_indices(case_answer *answer, size_t count)
{
    index_answer *own = answer->values;
    *own = (index_answer){true, {calloc(count + 1, sizeof(uint32_t)), count}};
    return own->indices.items != NULL ? &own->indices : NULL;
}
