/* The types of answer field that any kind may use, and the pieces from which to make another. */
#ifndef TOOL_CASES_FIELD_TYPES_H
#define TOOL_CASES_FIELD_TYPES_H

#include "tool/cases/answer.h"

typedef struct index_list {
    uint32_t *items;
    size_t count;
} index_list;

/* Their values are a bool, a double, three doubles and an index_list. A null number reads as
 * NaN. */
extern const field_type flag_type, number_type, vector_type, index_list_type;

/* An sx_interval, which is only written. */
extern const field_type bounds_type;

/* The whole answer of a kind that has one list of indices, as a 2D hull and a sort do. */
typedef struct index_answer {
    bool has_indices;
    index_list indices;
} index_answer;

static inline index_list indices_of(const void *values)
{
    return ((const index_answer *)values)->indices;
}

/* Gives such an answer a list of `count` zeros, and returns the list. Null if memory runs out. */
index_list *start_indices(case_answer *answer, size_t count);

/* As refuse_value and read_uint32 (fields.h), for a part of a subject's answer. */
bool refuse_claimed(problem *why, const char *expected, const json_t *found);
bool read_claimed_uint32(const json_t *value, uint32_t *integer, problem *why);

/* A list that is too long to keep is replaced by a stand-in, {"too_many_items":COUNT}. */
json_t *overlong_list_json(size_t count);

/* Returns the length of an array or of such a stand-in, and 0 for any other value. */
size_t claimed_length(const json_t *list);

/* Reads an array into items of `size` bytes, which the caller frees. Returns null on failure. */
void *read_claimed_list(const json_t *array, size_t size,
                        bool (*read_item)(const json_t *, void *, problem *), size_t *count,
                        problem *why);

#endif
