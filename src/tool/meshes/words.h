/* Splits the text of a mesh file into words, for the checks in screen.h. */
#ifndef TOOL_MESHES_WORDS_H
#define TOOL_MESHES_WORDS_H

#include "tool/text/lines.h"

/* Appends the bytes as UTF-8, with LF after each line and no byte order mark. It stops at a line
 * that holds a zero byte, and refuses it. The caller frees the text, even if this fails. */
bool decode_text(byte_span bytes, byte_buffer *text, problem *why);

/* These end the process if memory runs out. */
void put_bytes(byte_buffer *buffer, const char *bytes, size_t length);
void put_text(byte_buffer *buffer, const char *text);

typedef struct word_reader {
    const char *text; /* It ends with a zero. */
    const char *word; /* The current word, which has no zero after it. */
    size_t length;    /* It is 0 before the first word, and after the last. */
} word_reader;

word_reader words_of(const char *text);

/* Returns false at the end of the text. */
bool next_word(word_reader *self);
void skip_rest_of_line(word_reader *self);

/* Compares the current word, in upper or lower case. */
bool word_is(const word_reader *self, const char *expected);

/* Refuses the current word with its line, or says that the file is cut short if there is none. */
bool refuse_word(const word_reader *self, const char *expected, problem *why);

/* Accepts the current word only if all of it is a decimal number that Assimp can read. */
bool check_decimal(const word_reader *self, problem *why);

#endif
