/* Reads cases from JSON Lines, and checks them. spec/cases.md gives the format. */
#ifndef TOOL_CASES_READER_H
#define TOOL_CASES_READER_H

#include "tool/cases/case.h"
#include "tool/json/json_stream.h"

typedef struct case_reader case_reader;

/* Opens a file, or standard input for "-". Returns null on failure. */
case_reader *case_reader_open(const char *path, problem *why);

/* Reads from a stream, which the reader closes. A mesh file is relative to the folder in the stream's
 * name. A null stream gives a null reader. */
case_reader *case_reader_of(json_stream *stream);

/* Reads from a copy of these bytes. A mesh file is then relative to the working directory. */
case_reader *case_reader_from_bytes(const char *bytes, size_t length, problem *why);
void case_reader_close(case_reader *reader);

/* Suits the reader to a program that answers as it reads: `replies` is flushed before each wait for
 * input, and `note`, `source` and `expect` are left out of the cases. */
void case_reader_converse(case_reader *reader, FILE *replies);

/* The caller frees the case, whatever the result. With READ_BAD it holds just the id and a frame's
 * scene, where known. A shape's `prepared` is good until the next read. */
read_result case_read(case_reader *reader, test_case *item, problem *why);

/* For a file that holds other objects among its cases. */
typedef struct other_objects {
    bool (*recognises)(const json_node *object);
    bool (*read)(const json_node *object, size_t line, void *context, problem *why);
    void *context;
} other_objects;

/* As case_read. After one of the other objects, the case is left with no kind. */
read_result case_read_or(case_reader *reader, const other_objects *others, test_case *item,
                         problem *why);

/* Returns the stream, which knows the file's name and the last case's line. */
const json_stream *case_reader_stream(const case_reader *reader);

/* Prints "FILE:LINE: message" on standard error, for the last thing read from the stream. */
void report_problem(const json_stream *stream, const problem *why);

#endif
