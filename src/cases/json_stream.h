/* The JSON objects of a file, one at a time, however it was saved: one a line, indented, or in an
 * array; UTF-8 or UTF-16. Each is handed over as soon as it has arrived. */
#ifndef CASES_JSON_STREAM_H
#define CASES_JSON_STREAM_H

#include "cases/problem.h"

#include <jansson.h>

typedef struct json_stream json_stream;

/* "-" is standard input. Null on failure. */
json_stream *json_stream_open(const char *path, problem *why);

/* Reads from a copy of these bytes. */
json_stream *json_stream_from_bytes(const char *bytes, size_t length, problem *why);
void json_stream_close(json_stream *stream);

/* Refuses an object with a longer array as a member, before parsing spends time and memory on it. */
void json_stream_limit_lists(json_stream *stream, size_t most_items);

/* Passes over text between objects, such as a subject's log, instead of refusing it. */
void json_stream_skip_text(json_stream *stream);

/* The caller owns *object. With READ_BAD it is null, or holds just the broken text's "id". */
read_result json_stream_next(json_stream *stream, json_t **object, problem *why);

/* Where the last object began, for FILE:LINE. */
const char *json_stream_name(const json_stream *stream);
size_t json_stream_line(const json_stream *stream);

#endif
