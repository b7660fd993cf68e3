/* Reads what all cases share, tells a case's kind from its keys, and hands the rest to that
 * kind. */
#include "tool/cases/reader.h"

#include "tool/base/memory.h"
#include "tool/cases/fields.h"
#include "tool/cases/read_shape.h"
#include "tool/json/json_parse.h"
#include "tool/text/text.h"

#include <stdlib.h>
#include <string.h>

/* Any case may have these keys. */
enum { ID, NOTE, SOURCE, EXPECT, SHARED_KEYS };
static const char *const shared_keys[SHARED_KEYS] = {"id", "note", "source", "expect"};

struct case_reader {
    json_stream *stream;
    mesh_cache meshes;
    bool drops_remarks;
    const char *keys[MOST_KEYS + SHARED_KEYS + 1]; /* the kinds' keys, the shared ones, and null */
    unsigned owners[MOST_KEYS];                    /* bit k is set if kind k has that key */
    size_t kind_key_count;
};

static void collect_keys(case_reader *reader)
{
    size_t count = 0;
    for (size_t k = 0; case_kinds[k] != NULL; k++) {
        for (const char *const *key = case_kinds[k]->keys; *key != NULL; key++) {
            const size_t place = name_index(*key, reader->keys);
            count += place == count;
            reader->keys[place] = *key;
            reader->owners[place] |= 1U << k;
        }
    }
    reader->kind_key_count = count;
    memcpy(&reader->keys[count], shared_keys, sizeof shared_keys);
}

case_reader *case_reader_of(json_stream *stream)
{
    if (stream == NULL) {
        return NULL;
    }
    case_reader *reader = must_allocate(1, sizeof *reader);
    *reader = (case_reader){.stream = stream, .meshes.case_file = stream->name};
    collect_keys(reader);
    return reader;
}

case_reader *case_reader_open(const char *path, problem *why)
{
    return case_reader_of(json_stream_open(path, why));
}

case_reader *case_reader_from_bytes(const char *bytes, size_t length, problem *why)
{
    return case_reader_of(json_stream_from_bytes(bytes, length, why));
}

void case_reader_close(case_reader *reader)
{
    if (reader != NULL) {
        mesh_cache_clear(&reader->meshes);
        json_stream_close(reader->stream);
        free(reader);
    }
}

void case_reader_converse(case_reader *reader, FILE *replies)
{
    reader->stream->window.source.replies = replies;
    reader->drops_remarks = true;
}

const json_stream *case_reader_stream(const case_reader *reader)
{
    return reader->stream;
}

void report_problem(const json_stream *stream, const problem *why)
{
    print_safely(stderr, stream->name);
    fprintf(stderr, ":%zu: ", stream->object_line);
    print_safely(stderr, why->text);
    putc('\n', stderr);
}

static bool read_id(const json_node *value, json_t **id, problem *why)
{
    json_int_t integer = 0;
    if (value == NULL || value->type == JSON_NULL) {
        return true;
    }
    if (value->type == JSON_STRING) {
        *id = value_of_node(value);
    } else if (integer_from_node(value, &integer)) {
        *id = json_integer(integer);
    } else {
        return refuse(why, "id: give a string, or an integer of magnitude 2^53 at most");
    }
    return *id != NULL || refuse_for_memory(why);
}

static bool refuse_empty_case(problem *why)
{
    refuse(why, "the case is empty; give");
    for (const case_kind *const *kind = case_kinds; *kind != NULL; kind++) {
        const problem so_far = *why;
        refuse(why, "%s%s %s", so_far.text,
               kind == case_kinds ? ""
               : kind[1] != NULL  ? ","
                                  : " or",
               (*kind)->needed_keys);
    }
    return false;
}

/* Finds a kind that has every key of the case. */
static bool find_kind(const case_reader *reader, const json_node *object,
                      const json_node *const *values, test_case *item, problem *why)
{
    unsigned fitting = ~0U;
    const char *last_key = NULL;
    for (size_t i = 0; i < reader->kind_key_count; i++) {
        if (values[i] == NULL) {
            continue;
        }
        fitting &= reader->owners[i];
        if (fitting == 0) {
            refuse(why,
                   "\"%s\" and \"%s\" belong to different kinds of case; give each "
                   "its own line",
                   last_key, reader->keys[i]);
            return false;
        }
        last_key = reader->keys[i];
    }
    for (size_t k = 0; last_key != NULL && case_kinds[k] != NULL; k++) {
        const case_kind *kind = case_kinds[k];
        if ((fitting >> k & 1) &&
            (item->kind == NULL || (kind->recognises != NULL && kind->recognises(object)))) {
            item->kind = kind;
        }
    }
    if (item->kind == NULL) {
        refuse_empty_case(why);
    }
    return item->kind != NULL;
}

static bool keep_remark(const json_node *value, json_t **kept, problem *why)
{
    return value == NULL || (*kept = value_of_node(value)) != NULL || refuse_for_memory(why);
}

static bool read_case(case_reader *reader, const json_node *object, test_case *item, problem *why)
{
    const json_node *values[MOST_KEYS + SHARED_KEYS] = {0};
    const json_node *const *shared = &values[reader->kind_key_count];
    return read_members(object, reader->keys, values, why) && read_id(shared[ID], &item->id, why) &&
           find_kind(reader, object, values, item, why) &&
           (reader->drops_remarks || (keep_remark(shared[NOTE], &item->note, why) &&
                                      keep_remark(shared[SOURCE], &item->source, why) &&
                                      keep_remark(shared[EXPECT], &item->expect, why))) &&
           item->kind->read(object, &reader->meshes, item, why);
}

static void keep_only_names(const json_node *object, test_case *item)
{
    problem ignored;
    case_free(item);
    read_id(node_member(object, "id"), &item->id, &ignored);
    read_scene_name(object, item, &ignored);
}

read_result case_read_or(case_reader *reader, const other_objects *others, test_case *item,
                         problem *why)
{
    *item = (test_case){0};
    mesh_cache_start_case(&reader->meshes);
    const json_node *object = NULL;
    read_result result = json_stream_next_node(reader->stream, &object, why);
    if (result == READ_OK) {
        const bool read =
            others && others->recognises(object)
                ? others->read(object, reader->stream->object_line, others->context, why)
                : read_case(reader, object, item, why);
        result = read ? READ_OK : READ_BAD;
    }
    if (result == READ_BAD) {
        keep_only_names(object, item);
    }
    json_stream_release(reader->stream);
    return result;
}

read_result case_read(case_reader *reader, test_case *item, problem *why)
{
    return case_read_or(reader, NULL, item, why);
}
