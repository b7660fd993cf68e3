#include "cases/text.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

enum { NOT_UTF8 = 0x110000, LONGEST_NAME = 40 };

/* The character at the front, or NOT_UTF8 for one byte. */
static uint32_t decode(const unsigned char *bytes, size_t length, size_t *used)
{
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    *used = 1;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    const size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > length) {
        return NOT_UTF8;
    }
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return NOT_UTF8;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least_of_size[size] || code >= NOT_UTF8 || (0xD800 <= code && code <= 0xDFFF)) {
        return NOT_UTF8;
    }
    *used = size;
    return code;
}

/* Controls, line separators, and the marks that reorder the text around them. */
static bool steers_a_terminal(uint32_t code)
{
    return code < 0x20 || (0x7F <= code && code <= 0x9F) || code == 0x61C || code == 0x200E ||
           code == 0x200F || (0x2028 <= code && code <= 0x202E) ||
           (0x2066 <= code && code <= 0x2069);
}

static void print_escaped(FILE *out, const char *bytes, size_t length, bool as_json)
{
    size_t used = 0;
    for (size_t at = 0; at < length; at += used) {
        const uint32_t code = decode((const unsigned char *)bytes + at, length - at, &used);
        if (code == NOT_UTF8 && as_json) {
            fputs("\\ufffd", out);
        } else if (code == NOT_UTF8) {
            fprintf(out, "\\x%02x", (unsigned char)bytes[at]);
        } else if (code == '\n' || code == '\t') {
            fputs(code == '\n' ? "\\n" : "\\t", out);
        } else if (steers_a_terminal(code)) {
            fprintf(out, "\\u%04x", (unsigned)code);
        } else if (as_json && (code == '"' || code == '\\')) {
            fprintf(out, "\\%c", bytes[at]);
        } else {
            fwrite(bytes + at, 1, used, out);
        }
    }
}

void print_bytes_safely(FILE *out, const char *bytes, size_t length)
{
    print_escaped(out, bytes, length, false);
}

void print_safely(FILE *out, const char *text)
{
    print_bytes_safely(out, text, strlen(text));
}

static void print_quoted(FILE *out, const char *bytes, size_t length)
{
    putc('"', out);
    print_escaped(out, bytes, length, true);
    putc('"', out);
}

void print_json_string(FILE *out, const char *text)
{
    print_quoted(out, text, strlen(text));
}

/* NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth */
void print_json(FILE *out, const json_t *value)
{
    const char *separator = "";
    if (json_is_object(value)) {
        const char *key = NULL;
        json_t *member = NULL;
        putc('{', out);
        json_object_foreach((json_t *)value, key, member)
        {
            fputs(separator, out);
            separator = ",";
            print_json_string(out, key);
            putc(':', out);
            print_json(out, member);
        }
        putc('}', out);
    } else if (json_is_array(value)) {
        putc('[', out);
        for (size_t i = 0; i < json_array_size(value); i++) {
            fputs(separator, out);
            separator = ",";
            print_json(out, json_array_get(value, i));
        }
        putc(']', out);
    } else if (json_is_string(value)) {
        print_quoted(out, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        fprintf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_real(value)) {
        print_number(out, json_real_value(value));
    } else {
        fputs(json_is_true(value) ? "true" : json_is_false(value) ? "false" : "null", out);
    }
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Adding, dropping or swapping letters costs 2, changing one 3, and stopping short 1 in all. */
static size_t edit_cost(const char *word, const char *name)
{
    const size_t rows = strnlen(word, LONGEST_NAME);
    const size_t columns = strnlen(name, LONGEST_NAME);
    if (rows < columns && strncasecmp(word, name, rows) == 0) {
        return 1;
    }
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = 2 * (i + j);
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (same_letter(word[i - 1], name[j - 1]) ? 0 : 3);
            best = least(best, least(cost[i - 1][j] + 2, cost[i][j - 1] + 2));
            if (i > 1 && j > 1 && word[i - 1] == name[j - 2] && word[i - 2] == name[j - 1]) {
                best = least(best, cost[i - 2][j - 2] + 2);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *nearest_name(const char *word, const char *const *names)
{
    const char *nearest = names[0];
    for (; *names != NULL; names++) {
        if (edit_cost(word, *names) < edit_cost(word, nearest)) {
            nearest = *names;
        }
    }
    return nearest;
}

void list_names(const char *const *names, char *list, size_t size)
{
    list[0] = '\0';
    for (size_t i = 0; names[i] != NULL; i++) {
        const size_t used = strlen(list);
        snprintf(list + used, size - used, "%s%s", i > 0 ? ", " : "", names[i]);
    }
}
