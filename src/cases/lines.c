#include "cases/lines.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* What a malformed wide character becomes: a byte that UTF-8 never holds. */
enum { MALFORMED = 0x110000, NEVER_IN_UTF8 = 0xFF };

static bool reserve(byte_buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->length > extra) {
        return true;
    }
    const size_t capacity = (buffer->length + extra) / 2 * 3 + 1024;
    char *bytes = realloc(buffer->bytes, capacity);
    if (bytes == NULL) {
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

bool buffer_append(byte_buffer *buffer, const char *bytes, size_t length)
{
    if (!reserve(buffer, length)) {
        return false;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

size_t byte_order_mark_length(const char *text)
{
    return text[0] == '\xEF' && text[1] == '\xBB' && text[2] == '\xBF' ? 3 : 0;
}

static int look_ahead(line_source *source)
{
    return source->ahead[source->ahead_count++] = getc_unlocked(source->file);
}

/* Text starts with a byte order mark or with ASCII, so its first zeros show the width. */
static void detect_encoding(line_source *source)
{
    const int first = look_ahead(source);
    const int second = look_ahead(source);
    const bool little = (first == 0xFF && second == 0xFE) || (first > 0 && second == 0);
    const bool big = (first == 0xFE && second == 0xFF) || (first == 0 && second > 0);
    source->unit_size = 1;
    if (!little && !big && (first != 0 || second != 0)) {
        return;
    }
    const int third = look_ahead(source);
    const int fourth = look_ahead(source);
    source->big_endian = !little;
    if (little) {
        source->unit_size = third == 0 && fourth == 0 ? 4 : 2;
    } else if (big) {
        source->unit_size = 2;
    } else if (fourth > 0) {
        source->unit_size = 4;
    }
}

static int next_byte(line_source *source)
{
    return source->ahead_used < source->ahead_count ? source->ahead[source->ahead_used++]
                                                    : getc_unlocked(source->file);
}

static int64_t next_unit(line_source *source)
{
    int64_t unit = 0;
    for (int i = 0; i < source->unit_size; i++) {
        const int64_t byte = next_byte(source);
        if (byte == EOF) {
            return EOF;
        }
        unit = source->big_endian ? unit << 8 | byte : unit | byte << 8 * i;
    }
    return unit;
}

static int64_t next_wide_character(line_source *source)
{
    const int64_t unit = next_unit(source);
    if (unit < 0xD800 || unit > 0xDFFF) {
        return unit;
    }
    const int64_t low = unit < 0xDC00 ? next_unit(source) : 0;
    if (low < 0xDC00 || low > 0xDFFF) {
        return MALFORMED;
    }
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

/* A byte of a narrow file or a character of a wide one. CR and CR LF come as LF. */
static int64_t next_character(line_source *source)
{
    for (;;) {
        const int64_t code =
            source->unit_size == 1 ? next_byte(source) : next_wide_character(source);
        const bool ends_pair = source->after_return && code == '\n';
        source->after_return = code == '\r';
        if (!ends_pair) {
            return code == '\r' ? '\n' : code;
        }
    }
}

static void put_utf8(byte_buffer *buffer, int64_t code)
{
    static const int lead_marks[] = {0, 0xC0, 0xE0, 0xF0};
    if (code >= MALFORMED) {
        buffer->bytes[buffer->length++] = (char)NEVER_IN_UTF8;
        return;
    }
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer->bytes[buffer->length++] = (char)(lead_marks[trailing] | code >> 6 * trailing);
    while (trailing-- > 0) {
        buffer->bytes[buffer->length++] = (char)(0x80 | (code >> 6 * trailing & 0x3F));
    }
}

static void drop_rest_of_long_line(line_source *source)
{
    while (source->inside_long_line) {
        const int64_t code = next_character(source);
        source->inside_long_line = code != '\n' && code != EOF;
    }
}

read_result append_line(line_source *source, byte_buffer *buffer, problem *why)
{
    if (source->unit_size == 0) {
        detect_encoding(source);
    }
    drop_rest_of_long_line(source);
    const size_t start = buffer->length;
    int64_t code = 0;
    while (!source->inside_long_line && (code = next_character(source)) != '\n' && code != EOF) {
        if (!reserve(buffer, 4)) {
            refuse_for_memory(why);
            return READ_FAILED;
        }
        if (source->unit_size == 1) {
            buffer->bytes[buffer->length++] = (char)code;
        } else {
            put_utf8(buffer, code);
        }
        source->inside_long_line = buffer->length - start > MAX_LINE_BYTES;
    }
    if (code == EOF && ferror(source->file)) {
        refuse(why, "cannot read: %s", strerror(errno));
        return READ_FAILED;
    }
    if (code == EOF && buffer->length == start) {
        return READ_END;
    }
    if (!buffer_append(buffer, "\n", 1)) {
        refuse_for_memory(why);
        return READ_FAILED;
    }
    return source->inside_long_line ? READ_BAD : READ_OK;
}
