/* Helpers for users' text: reading UTF-8, printing it safely, and suggesting a name for a typo. */
#ifndef TOOL_TEXT_TEXT_H
#define TOOL_TEXT_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* This is the first value above Unicode's range. */
enum { NO_CHARACTER = 0x110000 };

/* Returns the code point at the front of the text, and stores its length in bytes in *size. A byte
 * that starts no valid character gives NO_CHARACTER, with a size of 1. */
uint32_t utf8_decode(const char *text, size_t length, size_t *size);

/* UTF-16 and JSON's escapes write a character above 0xFFFF as a pair of these code points. */
static inline bool is_surrogate(uint32_t code)
{
    return 0xD800 <= code && code <= 0xDFFF;
}

/* Counts the bytes at the front that are ASCII and need no escape, in JSON or on a terminal. */
size_t plain_length(const char *text, size_t length);

/* Returns 3 if the C string starts with a UTF-8 byte order mark, and otherwise 0. */
size_t byte_order_mark_length(const char *text);

/* Prints text that may be hostile to a terminal. It escapes control characters, marks that
 * change the direction of writing, and bytes that are not UTF-8. */
void print_safely(FILE *out, const char *text);

/* Prints as print_safely does. With `as_json` it also escapes quotes and backslashes, and
 * writes U+FFFD for a byte that is not UTF-8, so that the result can stand in a JSON string. */
void print_escaped(FILE *out, const char *bytes, size_t length, bool as_json);

/* Compares two names. They are so short that this is faster than a call of strcmp. */
static inline bool same_text(const char *a, const char *b)
{
    for (; *a == *b && *a != '\0'; a++, b++) {
    }
    return *a == *b;
}

/* Returns the word's index in a list that ends with null, or that of the null if it is absent. */
static inline size_t name_index(const char *word, const char *const *names)
{
    size_t index = 0;
    while (names[index] != NULL && !same_text(word, names[index])) {
        index++;
    }
    return index;
}

/* Whether a list such as "hit,depth" has the word of this length. A null list is empty. */
bool list_has(const char *list, const char *word, size_t length);

/* Takes the next name off such a list, which is null when it is used up. */
enum { NAME_SIZE = 96 };
bool next_name(const char **list, char name[NAME_SIZE]);

/* Returns the name that `word` is most likely a slip for, or null if none is near. The list ends
 * with null. */
const char *nearest_name(const char *word, const char *const *names);

/* What to say after an unknown word: "did you mean 'x'?" if a name is near, and otherwise "use one
 * of" and the names. */
typedef struct name_hint {
    char text[512];
} name_hint;
name_hint hint_for(const char *word, const char *const *names, char quote);

/* Joins such a list with commas, and ends with "..." if not all fit in `size` bytes. */
void list_names(const char *const *names, char *list, size_t size);

#endif
