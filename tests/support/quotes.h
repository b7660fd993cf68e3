/* Lets a test write JSON with single quotes. */
#ifndef TESTS_QUOTES_H
#define TESTS_QUOTES_H

#include <stddef.h>

typedef struct quoted {
    char text[4096];
    size_t length;
} quoted;

/* The text with each ' turned into ". */
quoted double_quoted(const char *text);

#endif
