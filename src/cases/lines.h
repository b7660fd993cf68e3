/* The lines of a text file as UTF-8, whatever its encoding and line endings. */
#ifndef CASES_LINES_H
#define CASES_LINES_H

#include "cases/problem.h"

#include <stdio.h>

#define MAX_LINE_BYTES ((size_t)128 << 20)
#define END_OF_FILE_MARK "\x1A" /* which Windows' `copy` leaves */

typedef struct byte_buffer {
    char *bytes; /* from malloc, with a zero after the last */
    size_t length;
    size_t capacity;
} byte_buffer;

/* False if memory runs out. */
bool buffer_append(byte_buffer *buffer, const char *bytes, size_t length);

/* Start from {.file = ...}. */
typedef struct line_source {
    FILE *file;
    int unit_size; /* 1, 2 or 4 bytes; 0 until the first are read */
    bool big_endian;
    int ahead[4]; /* the bytes that told the encoding */
    int ahead_count, ahead_used;
    bool after_return;
    bool inside_long_line;
} line_source;

/* Adds the next line and a newline to the buffer, reading no further than the line's end.
 * READ_BAD is a line above MAX_LINE_BYTES: its start is added, and the rest is dropped. Only
 * READ_FAILED sets `why`. */
read_result append_line(line_source *source, byte_buffer *buffer, problem *why);

/* 3 if the zero-ended text starts with a byte order mark, otherwise 0. */
size_t byte_order_mark_length(const char *text);

#endif
