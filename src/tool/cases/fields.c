/* Reads and checks the keys, numbers and vectors that every kind of case is made of. */
#include "tool/cases/fields.h"

#include "tool/text/number.h"
#include "tool/text/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

_Static_assert(SX_MAX_HULL_POINTS == SX_MAX_INTERVALS, "one limit serves hulls and sorts");

bool refuse_value(problem *why, const char *expected, const json_node *found)
{
    static const char *const kinds[] = {[JSON_OBJECT] = "an object",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};
    if (found == NULL) {
        return refuse(why, "this key is missing; give %s", expected);
    }
    if (found->type == JSON_STRING) {
        return refuse(why, "expected %s, but found the string \"%.40s\"", expected, found->text);
    }
    if (found->type == JSON_ARRAY) {
        return refuse(why, "expected %s, but found an array of %zu", expected,
                      node_item_count(found));
    }
    double number = 0;
    char text[NUMBER_TEXT_SIZE];
    return refuse(why, "expected %s, but found %s", expected,
                  number_from_node(found, &number) ? format_number(number, text)
                                                   : kinds[found->type]);
}

bool refuse_for_status(problem *why, sx_status status)
{
    return status == SX_ERROR_MEMORY ? refuse_for_memory(why)
                                     : refuse(why, "%s", sx_status_message(status));
}

/* Suggests a key, or returns null. Other formats' words come first, since their spelling could
 * suggest a wrong one. */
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
        {"cube", "box"},
        {"cuboid", "box"},
        {"extents", "box"},
        {"rectangle", "box"},
        {"convex", "points"},
        {"hull", "points"},
        {"polyhedron", "points"},
        {"polytope", "points"},
        {"triangle", "points"},
        {"tetrahedron", "points"},
        {"segment", "points"},
        {"stl", "mesh"},
        {"ply", "mesh"},
        {"dae", "mesh"},
        {"gltf", "mesh"},
        {"glb", "mesh"},
        {"file", "mesh"},
        {"filename", "mesh"},
        {"path", "mesh"},
        {"ellipse", "ellipsoid"},
        {"origin", "position"},
        {"xyz", "position"},
        {"length", "height"},
        {"margin", "radius"},
        {"quat", "rotation"},
        {"quaternion", "rotation"},
        {"orientation", "rotation"},
        {"translation", "motion"},
        {"velocity", "motion"},
        {"direction", "motion"},
        {"comment", "note"},
        {"remarks", "note"},
        {"description", "note"},
        {"name", "id"},
        {"bodies", "set"},
        {"add", "set"},
    };
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        if (strcasecmp(key, synonyms[i][0]) == 0 &&
            known[name_index(synonyms[i][1], known)] != NULL) {
            return synonyms[i][1];
        }
    }
    return nearest_name(key, known);
}

/* Says how to write a shape or a pose that has no key of its own, or returns null. */
static const char *shape_advice(const char *key, const char *const *known)
{
    static const char *const advice[][2] = {
        {"sphere,ball",
         "a ball is one point with a radius, such as {\"points\":[[0,0,0]],\"radius\":1}"},
        {"circle,disc,disk",
         "a disc is one point with a radius, such as {\"points\":[[0,0]],\"radius\":1}"},
        {"capsule", "a capsule is two points with a radius, such as "
                    "{\"points\":[[0,0,-1],[0,0,1]],\"radius\":0.5}"},
        {"plane,halfspace,floor,ground", "every shape is bounded, so give a large box, such as "
                                         "{\"box\":[100,100,1],\"position\":[0,0,-0.5]}"},
        {"half_extents,halfextents,half_size,half_sizes", "give a \"box\" its full side lengths"},
        {"type,shape,geometry", "the key itself says what the shape is, as in {\"box\":[1,1,1]}"},
        {"rpy,euler", "give the turn as a quaternion under \"rotation\", or as a \"matrix\""},
        {"pose,transform", "give a \"position\", and a \"rotation\" or a \"matrix\""},
    };
    char lower[NAME_SIZE] = "";
    for (size_t i = 0; i < NAME_SIZE - 1 && key[i] != '\0'; i++) {
        lower[i] = (char)tolower((unsigned char)key[i]);
    }
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++) {
        if (known[name_index("points", known)] != NULL &&
            list_has(advice[i][0], lower, strlen(lower))) {
            return advice[i][1];
        }
    }
    return NULL;
}

bool check_key(const char *key, const char *const *known, problem *why)
{
    if (known[name_index(key, known)] != NULL) {
        return true;
    }
    char list[sizeof why->text / 2];
    list_names(known, list, sizeof list);
    const char *advice = shape_advice(key, known);
    const char *meant = meant_key(key, known);
    if (advice != NULL) {
        return refuse(why, "unknown key \"%.60s\"; %s (keys here: %s)", key, advice, list);
    }
    return meant != NULL
               ? refuse(why, "unknown key \"%.60s\"; did you mean \"%s\"? (keys here: %s)", key,
                        meant, list)
               : refuse(why, "unknown key \"%.60s\" (keys here: %s)", key, list);
}

bool read_members(const json_node *object, const char *const *known, const json_node **values,
                  problem *why)
{
    if (!node_is(object, JSON_OBJECT)) {
        return refuse_value(why, "an object", object);
    }
    const json_node *key = node_first(object);
    for (size_t i = 0; i < object->size; i++, key = node_next(key + 1)) {
        const size_t place = name_index(key->text, known);
        if (known[place] == NULL) {
            return check_key(key->text, known, why);
        }
        values[place] = key + 1;
    }
    return true;
}

bool check_list_length(const json_node *array, problem *why)
{
    return node_item_count(array) <= SX_MAX_HULL_POINTS ||
           refuse(why, "there are %zu items, and the limit is %zu; split the case",
                  node_item_count(array), (size_t)SX_MAX_HULL_POINTS);
}

const char *c_string_of(const json_node *value)
{
    return node_is(value, JSON_STRING) && strlen(value->text) == value->size ? value->text : NULL;
}

/* A string may hold a hex float. It may also hold NaN or an infinity, since JSON has no other way to write those. */
static bool number_from_string(const char *text, double *number)
{
    if (text == NULL || !is_word_byte(text[0])) {
        return false;
    }
    char *end = NULL;
    const double parsed = scan_c_number(text, &end);
    const bool hex = strpbrk(text, "xX") != NULL;
    if (*end != '\0' || (!hex && isfinite(parsed))) {
        return false;
    }
    *number = parsed;
    return true;
}

bool number_from_node(const json_node *value, double *number)
{
    if (!node_is(value, JSON_REAL) && !node_is(value, JSON_INTEGER)) {
        return number_from_string(c_string_of(value), number);
    }
    *number = value->type == JSON_REAL ? value->real : (double)value->integer;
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

bool read_number(const json_node *value, double *number, problem *why)
{
    if (number_from_node(value, number)) {
        return check_number(*number, why);
    }
    return refuse_value(why,
                        node_is(value, JSON_STRING)
                            ? "a number without quotes, or a hex float such as \"0x1.8p1\""
                            : "a number",
                        value);
}

bool read_vector(const json_node *value, int *dimension, double *numbers, problem *why)
{
    const size_t count = node_item_count(value);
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
    const json_node *item = node_first(value);
    for (size_t i = 0; i < count; i++, item = node_next(item)) {
        if (!read_number(item, &numbers[i], why)) {
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

bool integer_from_node(const json_node *value, json_int_t *integer)
{
    const json_int_t most = (json_int_t)1 << 53;
    if (node_is(value, JSON_INTEGER)) {
        *integer = value->integer;
        return -most <= *integer && *integer <= most;
    }
    /* A real 2^53 may be a rounded 2^53 + 1. */
    if (!node_is(value, JSON_REAL) || fabs(value->real) >= (double)most ||
        value->real != floor(value->real)) {
        return false;
    }
    *integer = (json_int_t)value->real;
    return true;
}

bool read_uint32(const json_node *value, uint32_t *integer, problem *why)
{
    json_int_t wide = 0;
    if (!integer_from_node(value, &wide) || wide < 0 || wide > UINT32_MAX) {
        return refuse_value(why, "an integer from 0 to 4294967295", value);
    }
    *integer = (uint32_t)wide;
    return true;
}
