/* Follows the brackets of a JSON object line by line, to find its end without parsing it. */
#ifndef CASES_OBJECT_SCAN_H
#define CASES_OBJECT_SCAN_H

#include <stdbool.h>
#include <stddef.h>

#define MAX_NESTING 256

/* Start from {.at = the place of the opening brace}. */
typedef struct object_scan {
    size_t at;
    char open[MAX_NESTING];
    size_t depth; /* 0 once the object has closed */
    char last;    /* byte that was not a space */
    bool broken;  /* by a wrong bracket, an unclosed string, or being too deep */
    bool too_deep;
    size_t key, commas;                 /* of the member being scanned: where, and in its value */
    size_t longest_key, longest_commas; /* of the member that has most */
} object_scan;

/* Stops after the newline, which must be there, or after the brace that closes the object. */
void scan_line(object_scan *scan, const char *text);

bool scan_awaits_value(const object_scan *scan);

#endif
