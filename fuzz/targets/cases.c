/* Any bytes as a file of cases. What is accepted is valid, and reads back the same once written.
 * What is refused gets a message, and an error line that is JSON. */
#include "fuzz/harness/finding.h"
#include "fuzz/harness/libfuzzer.h"
#include "fuzz/mutator/mutate.h"
#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/reader.h"
#include "tool/cases/writer.h"
#include "tool/json/json_parse.h"
#include "tool/meshes/cache.h"

#include <stdlib.h>
#include <string.h>

/* The linker puts this in the place of mesh_cache_get, so that no input can make us open a file. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
mesh_shape *__wrap_mesh_cache_get(mesh_cache *cache, const mesh_request *request, problem *why);
mesh_shape *__wrap_mesh_cache_get(mesh_cache *cache, const mesh_request *request, problem *why)
{
    (void)cache;
    refuse(why, "%.300s: no file is opened here", request->path);
    return NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* The case, or if there is a message, its error line. */
static char *text_of(const test_case *item, const char *message)
{
    text_line text = {0};
    FILE *out = must_open(&text);
    if (message) {
        write_error(out, item, message);
    } else {
        write_case(out, item, NULL);
    }
    must_close(out);
    require(!strchr(text.bytes, '\n'), "what is written is one line");
    return text.bytes;
}

static void check_accepted(const test_case *item)
{
    for (case_part part = {0}; !item->scene && next_shape(item, &part);) {
        require(!oracle_shape_validate(&part.shape->shape), "an accepted shape is valid");
    }
    char *first = text_of(item, NULL);
    problem why = {0};
    case_reader *reader = must_have(case_reader_from_bytes(first, strlen(first), &why));
    test_case again = {0};
    require(case_read(reader, &again, &why) == READ_OK, "a case that is written can be read");
    char *second = text_of(&again, NULL);
    require(strcmp(first, second) == 0, "a case reads back the same");
    free(second);
    case_free(&again);
    case_reader_close(reader);
    free(first);
}

static void check_refused(const test_case *item, const problem *refusal)
{
    require(refusal->text[0] != '\0', "a refusal has a message");
    char *line = text_of(item, refusal->text);
    problem why = {0};
    json_t *parsed = json_parse(line, strlen(line), &why);
    require(json_is_string(json_object_get(parsed, "error")), "an error line is JSON");
    json_decref(parsed);
    free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    problem why = {0};
    case_reader *reader = case_reader_from_bytes((const char *)data, size, &why);
    read_result result = reader ? READ_OK : READ_END;
    while (result == READ_OK || result == READ_BAD) {
        test_case item = {0};
        why = (problem){0};
        result = case_read(reader, &item, &why);
        if (result == READ_OK) {
            check_accepted(&item);
        } else if (result != READ_END) {
            check_refused(&item, &why);
        }
        case_free(&item);
    }
    if (reader) {
        case_reader_close(reader);
    }
    return 0;
}

/* Now and then a geometric move, which keeps valid cases among the broken ones. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static const mutation_limits small = {.starts = {"all", "all", .max_points = 4}};
    static generator *starts;
    enum { LONGEST = 1024 };
    problem why = {0};
    starts = starts ? starts : must_have(generator_create(&small.starts, &why));
    room = size < LONGEST && LONGEST < room ? LONGEST : room;
    return seed % 16 == 0 ? mutate_text(&small, starts, data, size, room, seed)
                          : LLVMFuzzerMutate(data, size, room);
}
