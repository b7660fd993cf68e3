#include "cases/reader.h"

#include "cases/fields.h"
#include "cases/read_frame.h"
#include "cases/read_shape.h"
#include "cases/text.h"

#include <stdlib.h>

_Static_assert(SX_MAX_HULL_POINTS == SX_MAX_INTERVALS, "one limit serves hulls and sorts");

struct case_reader {
    json_stream *stream;
    obj_cache meshes;
};

static case_reader *wrap(json_stream *stream, problem *why)
{
    if (stream == NULL) {
        return NULL;
    }
    case_reader *reader = malloc(sizeof *reader);
    if (reader == NULL) {
        json_stream_close(stream);
        refuse_for_memory(why);
        return NULL;
    }
    json_stream_limit_lists(stream, SX_MAX_HULL_POINTS);
    *reader = (case_reader){stream, {.case_file = json_stream_name(stream)}};
    return reader;
}

case_reader *case_reader_open(const char *path, problem *why)
{
    return wrap(json_stream_open(path, why), why);
}

case_reader *case_reader_from_bytes(const char *bytes, size_t length, problem *why)
{
    return wrap(json_stream_from_bytes(bytes, length, why), why);
}

void case_reader_close(case_reader *reader)
{
    if (reader != NULL) {
        obj_cache_clear(&reader->meshes);
        json_stream_close(reader->stream);
        free(reader);
    }
}

const json_stream *case_reader_stream(const case_reader *reader)
{
    return reader->stream;
}

void report_problem(const json_stream *stream, const problem *why)
{
    print_safely(stderr, json_stream_name(stream));
    fprintf(stderr, ":%zu: ", json_stream_line(stream));
    print_safely(stderr, why->text);
    putc('\n', stderr);
}

static bool read_id(json_t *value, json_t **id, problem *why)
{
    json_int_t integer = 0;
    if (value == NULL || json_is_null(value)) {
        return true;
    }
    if (json_is_string(value)) {
        *id = json_incref(value);
    } else if (integer_from_json(value, &integer)) {
        *id = json_integer(integer);
    } else {
        return refuse(why, "id: give a string, or an integer of magnitude 2^53 at most");
    }
    return *id != NULL || refuse_for_memory(why);
}

static bool read_kind(const json_t *object, case_kind *kind, problem *why)
{
    static const char *const keys[] = {"a",      "b",  "hull", "sort",   "scene",  "set", "remove",
                                       "groups", "id", "note", "source", "expect", NULL};
    static const case_kind kinds[] = {CASE_PAIR,  CASE_PAIR,  CASE_HULL,  CASE_SORT,
                                      CASE_FRAME, CASE_FRAME, CASE_FRAME, CASE_FRAME};
    if (!check_keys(object, keys, why)) {
        return false;
    }
    const char *deciding_key = NULL;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (json_object_get(object, keys[i]) == NULL) {
            continue;
        }
        if (deciding_key != NULL && kinds[i] != *kind) {
            return refuse(why,
                          "\"%s\" and \"%s\" belong to different kinds of case; give each "
                          "its own line",
                          deciding_key, keys[i]);
        }
        deciding_key = keys[i];
        *kind = kinds[i];
    }
    return deciding_key != NULL ||
           refuse(why, "the case is empty; give \"a\" and \"b\", \"hull\", \"sort\" or \"scene\"");
}

static bool read_pair(const json_t *object, obj_cache *meshes, test_case *item, problem *why)
{
    if (!read_shape(json_object_get(object, "a"), meshes, item, &item->a, why)) {
        return refuse_within(why, "a");
    }
    if (!read_shape(json_object_get(object, "b"), meshes, item, &item->b, why)) {
        return refuse_within(why, "b");
    }
    return item->a.shape.dimension == item->b.shape.dimension ||
           refuse(why, "mixed dimensions: a is %dD and b is %dD; make both 2D or both 3D",
                  item->a.shape.dimension, item->b.shape.dimension);
}

static bool read_couple(const json_t *value, double numbers[2], problem *why)
{
    int dimension = 2;
    return json_array_size(value) == 2 ? read_vector(value, &dimension, numbers, why)
                                       : refuse_value(why, "an array of 2 numbers", value);
}

/* The points of a hull case, or the intervals of a sort case. */
static bool read_couples(const json_t *array, test_case *item, problem *why)
{
    if (!json_is_array(array)) {
        return refuse_value(why, "an array such as [[0,1],[2,3]]", array);
    }
    item->count = json_array_size(array);
    item->numbers = case_allocate(item, item->count, sizeof(double[2]));
    if (item->numbers == NULL) {
        return refuse_for_memory(why);
    }
    for (size_t i = 0; i < item->count; i++) {
        if (!read_couple(json_array_get(array, i), &item->numbers[2 * i], why)) {
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

static bool read_intervals(const json_t *array, test_case *item, problem *why)
{
    if (!read_couples(array, item, why)) {
        return false;
    }
    for (size_t i = 0; i < item->count; i++) {
        if (item->numbers[2 * i] > item->numbers[2 * i + 1]) {
            refuse_for_status(why, SX_ERROR_MIN_ABOVE_MAX);
            return refuse_within(why, "[%zu]", i);
        }
    }
    return true;
}

static bool read_case(const json_t *object, obj_cache *meshes, test_case *item, problem *why)
{
    if (!read_id(json_object_get(object, "id"), &item->id, why) ||
        !read_kind(object, &item->kind, why)) {
        return false;
    }
    item->note = json_incref(json_object_get(object, "note"));
    item->source = json_incref(json_object_get(object, "source"));
    item->expect = json_incref(json_object_get(object, "expect"));
    switch (item->kind) {
    case CASE_PAIR:
        return read_pair(object, meshes, item, why);
    case CASE_HULL:
        return read_couples(json_object_get(object, "hull"), item, why) ||
               refuse_within(why, "hull");
    case CASE_SORT:
        return read_intervals(json_object_get(object, "sort"), item, why) ||
               refuse_within(why, "sort");
    default:
        return read_frame(object, meshes, item, why);
    }
}

static void keep_only_names(const json_t *object, test_case *item)
{
    problem ignored;
    case_free(item);
    read_id(json_object_get(object, "id"), &item->id, &ignored);
    if (read_scene_name(object, item, &ignored)) {
        item->kind = CASE_FRAME;
    }
}

read_result case_read(case_reader *reader, test_case *item, problem *why)
{
    *item = (test_case){0};
    obj_cache_start_case(&reader->meshes);
    json_t *object = NULL;
    read_result result = json_stream_next(reader->stream, &object, why);
    if (result == READ_OK && !read_case(object, &reader->meshes, item, why)) {
        result = READ_BAD;
    }
    if (result == READ_BAD) {
        keep_only_names(object, item);
    }
    json_decref(object);
    return result;
}
