/* Reads and checks the small parts of a case: keys, numbers and vectors. A null node stands for a
 * missing key. A function that takes `why` fills it in when it returns false. */
#ifndef TOOL_CASES_FIELDS_H
#define TOOL_CASES_FIELDS_H

#include "sepax.h"
#include "tool/json/json_tree.h"

/* Says what was expected, and what kind of value stood there instead. */
bool refuse_value(problem *why, const char *expected, const json_node *found);
bool refuse_for_status(problem *why, sx_status status);

/* Refuses a key that is not in `known`, and helps to find one that is. The list ends with null. */
bool check_key(const char *key, const char *const *known, problem *why);

/* Puts the value of known[i] in values[i], which must start as null. Any other key is refused. */
bool read_members(const json_node *object, const char *const *known, const json_node **values,
                  problem *why);

/* Checks the limit on length that hulls, sorts and the lists of a frame share. */
bool check_list_length(const json_node *array, problem *why);

/* Reads a JSON number, or a string holding a hex float. The result may be NaN or infinite. */
bool number_from_node(const json_node *value, double *number);

/* These accept only a finite number whose magnitude is at most SX_MAX_MAGNITUDE. */
bool check_number(double number, problem *why);
bool read_number(const json_node *value, double *number, problem *why);

/* Reads an array of *dimension numbers. If *dimension is 0, it accepts 2 or 3 and stores which. */
bool read_vector(const json_node *value, int *dimension, double *numbers, problem *why);

/* Reads a whole number of magnitude 2^53 at most, also if it is written like 7.0. */
bool integer_from_node(const json_node *value, json_int_t *integer);
bool read_uint32(const json_node *value, uint32_t *integer, problem *why);

/* Returns the text of a string that holds no zero byte, and null for any other value. */
const char *c_string_of(const json_node *value);

#endif
