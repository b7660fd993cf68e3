#include "tests/support/quotes.h"

#include "tests/support/unit.h"

#include <string.h>

quoted double_quoted(const char *text)
{
    quoted result = {.length = strlen(text)};
    assert_true(result.length < sizeof result.text);
    memcpy(result.text, text, result.length);
    for (char *quote = result.text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    return result;
}
