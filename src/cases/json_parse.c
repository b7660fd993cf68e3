/* Jansson does the parsing. It refuses some numbers that real programs write, so those are respelt
 * first, and then refused or accepted where their meaning is known. */
#include "cases/json_parse.h"

#include "cases/lines.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_SAFE_INTEGER = 18 };

static bool is_word_byte(char c)
{
    return isalnum((unsigned char)c) || c == '-' || c == '+' || c == '.' || c == '(' || c == ')';
}

/* A token is a string, a bare word or number, or one other byte. */
static size_t token_end(const char *text, size_t length, size_t at)
{
    size_t end = at + 1;
    if (text[at] == '"') {
        while (end < length && text[end] != '"') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return end < length ? end + 1 : length;
    }
    while (is_word_byte(text[at]) && end < length && is_word_byte(text[end])) {
        end++;
    }
    return end;
}

static bool is_integer(const char *word, size_t length)
{
    size_t at = word[0] == '-';
    while (at < length && isdigit((unsigned char)word[at])) {
        at++;
    }
    return at == length && isdigit((unsigned char)word[length - 1]);
}

/* Only these can be other than finite, which spares converting the rest twice. */
static bool may_be_infinite(const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (word[i] > '9' && (tolower(word[i]) != 'e' || length - i > 3)) {
            return true;
        }
    }
    return length > 200;
}

/* What to write in place of a word, or null. */
static const char *non_finite_spelling(const char *word, size_t length, byte_buffer *scratch)
{
    scratch->length = 0;
    if (!may_be_infinite(word, length) || !buffer_append(scratch, word, length)) {
        return NULL;
    }
    char *end = NULL;
    const double value = strtod(scratch->bytes, &end);
    if (*end != '\0' || isfinite(value)) {
        return NULL;
    }
    return isnan(value) ? "\"NaN\"" : value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
}

static bool must_be_real(const char *word, size_t length)
{
    const bool negative_zero = length == 2 && word[0] == '-' && word[1] == '0';
    return negative_zero || (length > LONGEST_SAFE_INTEGER && is_integer(word, length));
}

/* Leaves `out` empty if nothing needs respelling. */
static bool respell(const char *text, size_t length, byte_buffer *out)
{
    byte_buffer scratch = {0};
    size_t copied = 0;
    bool ok = true;
    for (size_t at = 0, end = 0; ok && at < length; at = end) {
        end = token_end(text, length, at);
        if (!is_word_byte(text[at])) {
            continue;
        }
        const char *spelling = non_finite_spelling(text + at, end - at, &scratch);
        if (spelling != NULL || must_be_real(text + at, end - at)) {
            const char *addition = spelling != NULL ? spelling : ".0";
            ok = buffer_append(out, text + copied, (spelling != NULL ? at : end) - copied) &&
                 buffer_append(out, addition, strlen(addition));
            copied = end;
        }
    }
    free(scratch.bytes);
    return ok && (copied == 0 || buffer_append(out, text + copied, length - copied));
}

static const char *remedy_for(const json_error_t *error)
{
    switch (json_error_code(error)) {
    case json_error_duplicate_key:
        return "a key is repeated, so keep one of the two";
    case json_error_invalid_utf8:
        return "save the file as UTF-8";
    case json_error_stack_overflow:
        return "the nesting is too deep, so flatten it";
    case json_error_premature_end_of_input:
        return "it is cut short, so close its quotes and brackets";
    default:
        return "write plain JSON, with double quotes, numbers like 0.5, and no comments or "
               "trailing commas";
    }
}

static void explain(const json_error_t *error, problem *why)
{
    if (errno == ENOMEM) {
        refuse(why, "out of memory while reading; split the case, or allow more memory");
    } else if (error->line > 1) {
        refuse(why, "bad JSON %d lines further on, at column %d: %s; %s", error->line - 1,
               error->column, error->text, remedy_for(error));
    } else {
        refuse(why, "bad JSON at column %d: %s; %s", error->column, error->text, remedy_for(error));
    }
}

json_t *json_parse(const char *text, size_t length, problem *why)
{
    byte_buffer respelt = {0};
    if (!respell(text, length, &respelt)) {
        free(respelt.bytes);
        refuse_for_memory(why);
        return NULL;
    }
    if (respelt.bytes != NULL) {
        text = respelt.bytes;
        length = respelt.length;
    }
    json_error_t error = {0};
    errno = 0;
    json_t *value =
        json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (value == NULL) {
        explain(&error, why);
    }
    free(respelt.bytes);
    return value;
}

static size_t skip_spaces(const char *text, size_t length, size_t at)
{
    while (at < length && isspace((unsigned char)text[at])) {
        at++;
    }
    return at;
}

static json_t *value_after_key(const char *text, size_t length, size_t key_end)
{
    const size_t colon = skip_spaces(text, length, key_end);
    const size_t start = skip_spaces(text, length, colon + 1);
    if (start >= length || text[colon] != ':') {
        return NULL;
    }
    const size_t end = token_end(text, length, start);
    const bool may_be_cut_short = end == length && text[start] != '"';
    problem ignored;
    return may_be_cut_short ? NULL : json_parse(text + start, end - start, &ignored);
}

json_t *json_salvage_id(const char *text, size_t length)
{
    long depth = 0;
    for (size_t at = 0, end = 0; at < length; at = end) {
        end = token_end(text, length, at);
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        if (depth == 1 && end - at == 4 && memcmp(text + at, "\"id\"", 4) == 0) {
            json_t *id = value_after_key(text, length, end);
            if (id != NULL) {
                return id;
            }
        }
    }
    return NULL;
}

bool number_from_json(const json_t *value, double *number)
{
    if (json_is_number(value)) {
        *number = json_number_value(value);
        return true;
    }
    const char *text = json_string_value(value);
    if (text == NULL || isspace((unsigned char)text[0])) {
        return false;
    }
    char *end = NULL;
    const double parsed = strtod(text, &end);
    const bool whole = end != text && end == text + json_string_length(value);
    const bool hex = strncasecmp(text + (text[0] == '-' || text[0] == '+'), "0x", 2) == 0;
    if (!whole || (!hex && isfinite(parsed))) {
        return false;
    }
    *number = parsed;
    return true;
}
