/* Decodes text, splits it at spaces, and checks the spelling of numbers. */
#include "tool/meshes/words.h"

#include "tool/base/memory.h"
#include "tool/text/text.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\f\v\r\n"
#define DIGITS "0123456789"

/* Assimp reads the digits before a point as a 64-bit integer, and gives 0 if that overflows. */
enum { MOST_SHOWN = 40, MOST_WHOLE_DIGITS = 18 };

void put_bytes(byte_buffer *buffer, const char *bytes, size_t length)
{
    if (!buffer_append(buffer, bytes, length)) {
        out_of_memory();
    }
}

void put_text(byte_buffer *buffer, const char *text)
{
    put_bytes(buffer, text, strlen(text));
}

bool decode_text(byte_span bytes, byte_buffer *text, problem *why)
{
    line_source source = lines_of_bytes(bytes.bytes, bytes.length);
    put_text(text, "");
    read_result result = READ_OK;
    for (size_t line = 1; result == READ_OK; line++) {
        const size_t start = text->length;
        result = append_line(&source, text, why);
        if (result == READ_BAD || start + strlen(text->bytes + start) != text->length) {
            refuse(why, "line %zu is not text, so the file is damaged; export it again", line);
            result = READ_FAILED;
        }
    }
    line_source_free(&source);
    memset(text->bytes, ' ', byte_order_mark_length(text->bytes));
    if (text->length >= 2 && text->bytes[text->length - 2] == END_OF_FILE_MARK[0]) {
        text->bytes[text->length - 2] = ' ';
    }
    return result == READ_END;
}

word_reader words_of(const char *text)
{
    return (word_reader){text, text, 0};
}

bool next_word(word_reader *self)
{
    self->word += self->length;
    self->word += strspn(self->word, SPACES);
    self->length = strcspn(self->word, SPACES);
    return self->length > 0;
}

void skip_rest_of_line(word_reader *self)
{
    self->length = strcspn(self->word, "\r\n");
}

bool word_is(const word_reader *self, const char *expected)
{
    return self->length == strlen(expected) && strncasecmp(self->word, expected, self->length) == 0;
}

bool refuse_word(const word_reader *self, const char *expected, problem *why)
{
    if (self->word[0] == '\0') {
        return refuse(why, "the file is cut short: it ends before %s; export or copy it again",
                      expected);
    }
    size_t line = 1;
    for (const char *at = self->text; at < self->word; at++) {
        line += *at == '\n';
    }
    return refuse(why, "line %zu: expected %s, but found '%.*s'", line, expected,
                  self->length < MOST_SHOWN ? (int)self->length : MOST_SHOWN, self->word);
}

static const char *after_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

bool check_decimal(const word_reader *self, problem *why)
{
    const char *at = after_sign(self->word);
    const size_t whole = strspn(at, DIGITS);
    at += whole;
    const size_t fraction = *at == '.' ? strspn(++at, DIGITS) : 0;
    at += fraction;
    if (*at == 'e' || *at == 'E') {
        const size_t exponent = strspn(after_sign(at + 1), DIGITS);
        at = exponent > 0 && exponent <= MOST_WHOLE_DIGITS ? after_sign(at + 1) + exponent : at;
    }
    if (whole + fraction == 0 || at != self->word + self->length) {
        return refuse_word(self, "a finite number, written like 0.5", why);
    }
    return whole <= MOST_WHOLE_DIGITS || refuse_word(self, "a large number written like 1e20", why);
}
