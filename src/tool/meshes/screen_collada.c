/* Checks the numbers that place a COLLADA file's vertices. Assimp checks the XML around them. */
#include "tool/meshes/screen.h"
#include "tool/meshes/words.h"

#include <stdlib.h>
#include <string.h>

#define XML_SPACES " \t\n"

/* Whether the text starts with the opening tag of this element. */
static bool opens(const char *tag, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(tag + 1, name, length) == 0 && strspn(tag + 1 + length, XML_SPACES ">") > 0;
}

/* NaN and infinity are common among normals. Among vertices they are refused after the import. */
static bool is_not_finite(const word_reader *words)
{
    return word_is(words, "nan") || word_is(words, "-nan") || word_is(words, "inf") ||
           word_is(words, "-inf");
}

/* Checks the words between a tag and the next. A `count` of 0 allows any number of them. */
static bool check_numbers(const char *text, const char *tag_end, size_t count, problem *why)
{
    word_reader words = {text, tag_end, 1};
    size_t found = 0;
    for (; next_word(&words) && words.word[0] != '<'; found++) {
        const char *next_tag = memchr(words.word, '<', words.length);
        words.length = next_tag != NULL ? (size_t)(next_tag - words.word) : words.length;
        if (found == count && count > 0) {
            return refuse_word(&words, "the end of the transform", why);
        }
        if (!is_not_finite(&words) && !check_decimal(&words, why)) {
            return false;
        }
    }
    return found >= count || refuse_word(&words, "another number of the transform", why);
}

static bool check_unit(const char *text, const char *tag, const char *tag_end, problem *why)
{
    for (const char *at = tag; at < tag_end; at++) {
        if (strchr(XML_SPACES, *at) != NULL && strncmp(at + 1, "meter", strlen("meter")) == 0) {
            const char *value = at + 1 + strlen("meter");
            value += strspn(value, XML_SPACES "=\"'");
            const word_reader words = {text, value, strcspn(value, XML_SPACES "\"'")};
            const bool is_positive =
                value[0] != '-' && strcspn(value, "123456789eE") < words.length;
            return check_decimal(&words, why) &&
                   (is_positive || refuse_word(&words, "a unit of more than 0 metres", why));
        }
    }
    return true;
}

static bool check_element(const char *text, const char *tag, const char *tag_end, problem *why)
{
    static const struct {
        const char *name;
        size_t count;
    } numeric[] = {{"float_array", 0}, {"matrix", 16}, {"translate", 3},
                   {"rotate", 4},      {"scale", 3},   {"lookat", 9}};
    for (size_t i = 0; i < sizeof numeric / sizeof *numeric; i++) {
        if (opens(tag, numeric[i].name) && tag_end[-1] != '/') {
            return check_numbers(text, tag_end, numeric[i].count, why);
        }
    }
    if (opens(tag, "skew")) {
        return refuse(why, "Assimp cannot apply a <skew>; export the transforms as matrices");
    }
    return !opens(tag, "unit") || check_unit(text, tag, tag_end, why);
}

/* Returns what ends the text that is skipped from this tag on, or null if the tag is to be checked.
 * An <extra> holds an exporter's own elements, which may have any name. */
static const char *end_of_skipped(const char *tag, const char *tag_end)
{
    return strncmp(tag, "<!--", strlen("<!--")) == 0             ? "-->"
           : strncmp(tag, "<![CDATA[", strlen("<![CDATA[")) == 0 ? "]]>"
           : opens(tag, "extra") && tag_end[-1] != '/'           ? "</extra"
                                                                 : NULL;
}

bool screen_collada(byte_span file, byte_buffer *clean, problem *why)
{
    if (!decode_text(file, clean, why)) {
        return false;
    }
    const char *text = clean->bytes;
    if (strstr(text, "<COLLADA") == NULL) {
        return refuse(why, "there is no <COLLADA> element; export the mesh again");
    }
    if (strstr(text, "</COLLADA") == NULL) {
        return refuse(why, "the file is cut short: it ends before </COLLADA>; export or copy it "
                           "again");
    }
    const char *tag_end = text;
    for (const char *tag; tag_end != NULL && (tag = strchr(tag_end, '<')) != NULL &&
                          (tag_end = strchr(tag, '>')) != NULL;) {
        const char *skipped_to = end_of_skipped(tag, tag_end);
        if (skipped_to != NULL) {
            tag_end = strstr(tag + 1, skipped_to);
        } else if (!check_element(text, tag, tag_end, why)) {
            return false;
        }
    }
    return true;
}
